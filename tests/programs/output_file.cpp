#include "../support/shell.hpp"

#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

using shell::check_refusal;
using shell::output_of;
using shell::read_file;

TEST_CASE("--output replaces a file whole, or not at all") {
    output_of(
        "mkdir out && echo old >out/kept.svg && chmod 640 out/kept.svg && ln -s kept.svg out/link.svg");
    check_refusal("hanoi draw 11 --output out/kept.svg", "--limit");
    check_refusal("ulimit -f 1; hanoi draw 5 --output out/kept.svg",
                  "cannot write out/kept.svg: File too large");
    check_refusal("ulimit -f 1; hanoi draw 5 --output out/new.svg", "File too large");
    check_refusal("hanoi draw 3 --output nowhere/new.svg", "No such file");
    check_refusal("hanoi draw 3 --output out", "Is a directory");
    CHECK(output_of("ls -A out; cat out/kept.svg") == "kept.svg\nlink.svg\nold\n");

    CHECK(output_of("hanoi draw 3 --output out/link.svg").empty());
    CHECK(shell::read_file("out/kept.svg") == output_of("hanoi draw 3"));
    CHECK(output_of("ls -l out/kept.svg").starts_with("-rw-r-----"));
}

TEST_CASE("the name of an open descriptor is written to as it is") {
    const std::string picture = output_of("hanoi draw 1");
    for (const std::string call : {"/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/7 7>>log"}) {
        CHECK(output_of("echo old >log; hanoi draw 1 --output " + call + "; cat log") ==
              "old\n" + picture);
    }
    CHECK(output_of("{ echo one; hanoi draw 1 --output /dev/stdout; echo two; } >log; cat log") ==
          "one\n" + picture + "two\n");
}

TEST_CASE("a dangling link is written through") {
    output_of("mkdir -p far/off && ln -s off/new.svg far/second && ln -s far/second first.svg");
    output_of("hanoi draw 1 --output first.svg && test -L first.svg && test -L far/second");
    CHECK(read_file("far/off/new.svg") == output_of("hanoi draw 1"));
    check_refusal("ln -s loop loop; hanoi draw 1 --output loop", "symbolic links");
}

TEST_CASE("a hard link is written through, and survives a failure") {
    output_of("echo old >one.svg && ln one.svg two.svg");
    const std::string too_large = "ulimit -f 1; hanoi draw 4 --output one.svg";
    check_refusal(too_large, "File too large");
    CHECK(read_file("two.svg") == "old\n");
    for (const std::string disks : {"5", "1", "6"}) {
        output_of("hanoi draw " + disks + " --output one.svg");
        check_refusal(too_large, "File too large");
        CHECK(read_file("two.svg") == output_of("hanoi draw " + disks));
    }
}

TEST_CASE("another's file keeps its owner and its group") {
    // Only root can give a file away, but anyone can give it to another group of their own.
    const std::string owner =
        ::geteuid() == 0 ? "1:2" : output_of(R"(id -G | awk 'NF > 1 { printf ":%s", $NF }')");
    if (!can_run(!owner.empty(), "root, or a second group")) { return; }
    const std::string owners = "ls -ln theirs.svg | awk '{ print $3, $4 }'";
    const std::string before =
        output_of("touch theirs.svg; chown " + owner + " theirs.svg; " + owners);
    CHECK(output_of("hanoi draw 1 --output theirs.svg; " + owners) == before);
    CHECK(read_file("theirs.svg") == output_of("hanoi draw 1"));
}

TEST_CASE("a file in a setgid folder keeps its group") {
    const std::string other =
        ::geteuid() == 0 ? "2" : output_of(R"(id -G | awk 'NF > 1 { printf "%s", $NF }')");
    if (!can_run(!other.empty(), "root, or a second group")) { return; }
    output_of("mkdir team && touch team/own.svg && chgrp " + other + " team && chmod g+s team");
    CHECK(
        output_of("hanoi draw 1 --output team/own.svg; ls -ln team/own.svg | awk '{ print $4 }'") ==
        output_of("id -g"));
}

#ifdef __linux__
TEST_CASE("a file keeps its extended attributes, where access lists are stored") {
    shell::write_file("marked.svg", "old");
    if (!can_run(::setxattr("marked.svg", "user.mark", "x", 1, 0) == 0, "extended attributes")) {
        return;
    }
    output_of("hanoi draw 1 --output marked.svg");
    CHECK(::getxattr("marked.svg", "user.mark", nullptr, 0) == 1);
    CHECK(read_file("marked.svg") == output_of("hanoi draw 1"));
}
#endif

TEST_CASE("whichever write the disk fails, the old content is put back") {
    shell::write_file("failing.cpp", R"(#include <errno.h>
        #include <stdlib.h>
        extern "C" int fsync(int) {
            static int calls = 0;
            errno = EIO;
            return ++calls == atoi(getenv("FAILING")) ? -1 : 0;
        })");
    output_of(R"("$CXX" -shared -fPIC failing.cpp -o failing.so)");
    for (const std::string& old : {std::string{"old"}, std::string(100'000, 'x')}) {
        for (const std::string call : {"1", "2"}) {
            shell::write_file("synced.svg", old);
            check_refusal("ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=./failing.so FAILING=" +
                              call + " hanoi draw 1 --output synced.svg",
                          "Input/output error");
            CHECK(read_file("synced.svg") == old);
        }
    }
}

TEST_CASE("a file that is no picture is not replaced") {
    output_of(
        "echo mine | tee notes.txt notes notes.svg.bak >OLD.SVG; ln -s notes.txt notes.svg; : >empty");
    for (const std::string name : {"notes.txt", "notes", "notes.svg.bak", "notes.svg"}) {
        check_refusal("hanoi draw 1 --output " + name, "name ends in .svg");
        CHECK(read_file(name) == "mine\n");
    }
    for (const std::string name : {"OLD.SVG", "empty"}) {
        CHECK(output_of("hanoi draw 1 --output " + name).empty());
        CHECK(read_file(name) == output_of("hanoi draw 1"));
    }
    CHECK(output_of("hanoi draw 1 --output /dev/null").empty());
}

TEST_CASE("a name that promises another format gets a warning") {
    const shell::result png = shell::run("hanoi draw 1 --output x.png");
    CHECK(png.status == 0);
    CHECK(png.err == has("warning: x.png holds SVG"));
    CHECK(read_file("x.png") == output_of("hanoi draw 1"));
    output_of("hanoi draw 1 --output X.SVG && hanoi draw 1 --output plain");
}
