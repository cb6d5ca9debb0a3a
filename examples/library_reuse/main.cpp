// The installed library in another project: moves as types, and counts of any size.

#include <hanoi/recurrence.hpp>
#include <hanoi/typed.hpp>

#include <boost/hana/for_each.hpp>
#include <boost/multiprecision/cpp_int.hpp>

#include <exception>
#include <iostream>

int main() try {
    constexpr hanoi::strategy hint = "AB BA CA BC CB AC";

    boost::hana::for_each(hanoi::moves_c<hint, 2>, [](hanoi::disk_move move) {
        std::cout << "disk " << move.disk << ": " << letter_of(move.from) << letter_of(move.to)
                  << '\n';
    });

    using boost::multiprecision::cpp_int;
    std::cout << "64 disks: " << hanoi::move_count<cpp_int>(hint, 64) << " moves\n";
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
