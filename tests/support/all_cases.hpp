#pragma once

#include "oracle.hpp"

#include <string>

/// All 21,600 cases as a judge writes them, and their answers by the induction.
struct all_cases {
    std::string input;
    std::string answers;
    std::string csv = "strategy,disks,moves\n";

    all_cases() {
        for (const oracle::order& moves : oracle::all_orders()) {
            for (int disks = 1; disks <= 30; ++disks) {
                const std::string answer = std::to_string(oracle::induction(moves, disks)) + '\n';
                input += std::to_string(disks) + '\n' + oracle::spelled(moves) + '\n';
                answers += answer;
                csv += oracle::spelled(moves) + ',' + std::to_string(disks) + ',' + answer;
            }
        }
    }
};
