#define DOCTEST_CONFIG_IMPLEMENT
#include "checks.hpp"

/// A failure outranks a skip, and CTest takes 77 for skipped.
int main(int argc, char** argv) {
    const int status = doctest::Context{argc, argv}.run();
    return status == 0 && anything_skipped() ? 77 : status;
}
