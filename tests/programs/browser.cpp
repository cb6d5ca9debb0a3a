#include "../support/positions_along.hpp"
#include "../support/shell.hpp"

#include <unistd.h>

namespace {

// Reads the picture as a viewer would: a disk's peg is the letter below it, and it must lie on the
// base or on the next larger disk there.
constexpr std::string_view inspector = R"(<script>
const svg = document.querySelector('svg');
const box = element => element.getBoundingClientRect();
const middle = element => box(element).x + box(element).width / 2;
const texts = [...svg.querySelectorAll('text')];
const letters = texts.filter(text => /^[ABC]$/.test(text.textContent));
const base = [...svg.querySelectorAll('svg > rect')].pop();
const disks = [...svg.querySelectorAll('[id^=disk-] rect')].sort((one, other) => box(other).width - box(one).width);
// The timeline starts only after the load event.
onload = () => setTimeout(() => seconds.forEach(second => {
    svg.pauseAnimations();
    svg.setCurrentTime(second);
    const top = {};
    const position = disks.map(disk => {
        const peg = letters.find(letter => Math.abs(middle(letter) - middle(disk)) < 1)?.textContent;
        const rests = peg && Math.abs(box(top[peg] ?? base).top - box(disk).bottom) < 1.5;
        if (rests) top[peg] = disk;
        return rests ? peg : '?';
    }).join('');
    const captions = texts.filter(text => /^(Move|Start)/.test(text.textContent) && getComputedStyle(text).visibility == 'visible');
    document.body.append('\nseen ' + position + ' ' + captions.map(text => text.textContent.split(':')[0]) + '\n');
}));
</script>)";

/// What Chromium shows at each of these seconds.
std::string watch(const std::string& route, const std::string& seconds) {
    shell::write_file("page.html", "<!doctype html><body>" +
                                       shell::output_of("hanoi draw " + route) +
                                       "<script>const seconds = [" + seconds + "]</script>" +
                                       std::string{inspector});
    const std::string as_root = ::geteuid() == 0 ? "--no-sandbox " : "";
    return shell::output_of(
        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --user-data-dir=\"$(mktemp -d \"$PWD/profile.XXXXXX\")\" " +
        as_root +
        R"(--virtual-time-budget=5000 --dump-dom "file://$PWD/page.html" 2>/dev/null | sed -n 's/^seen //p')");
}

} // namespace

TEST_CASE("in a browser the disks stand where the route says") {
    if (!shell::has_or_skip("chromium")) { return; }

    const std::string run = "4 --strategy 'AB BA CA BC CB AC'";
    const std::vector<std::string> along = positions_along(run, "AAAA");
    CHECK(watch(run, "0, 1.45, 26.95, 53.95, 55.9") ==
          "AAAA Start\nAAA? Move 1 of 53\n" + along.at(26) +
              " Move 26 of 53\nBBBB Move 53 of 53\nBBBB Move 53 of 53\n");

    CHECK(watch("10", "512.95, 1023.95") ==
          "CBBBBBBBBB Move 512 of 1023\nCCCCCCCCCC Move 1023 of 1023\n");

    const std::string smaller(63, 'B');
    CHECK(watch("64 --skip 9223372036854775807 --limit 1", "0, 1.95") ==
          'A' + smaller + " Move 9223372036854775807 of 18446744073709551615\nC" + smaller +
              " Move 9223372036854775808 of 18446744073709551615\n");
}
