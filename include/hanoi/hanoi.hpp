#pragma once

// All that works in a constant expression, but for <hanoi/hash.hpp> and <hanoi/puzzle.hpp>.

// This comes first, since g++ begins an error with a line for each header that led to it.
#include <hanoi/linear_recurrence.hpp>

#include <hanoi/behaviour.hpp>
#include <hanoi/checker.hpp>
#include <hanoi/count.hpp>
#include <hanoi/duration.hpp>
#include <hanoi/error.hpp>
#include <hanoi/frame_stewart.hpp>
#include <hanoi/move.hpp>
#include <hanoi/move_tally.hpp>
#include <hanoi/position.hpp>
#include <hanoi/recurrence.hpp>
#include <hanoi/route.hpp>
#include <hanoi/route_method.hpp>
#include <hanoi/rule_counts.hpp>
#include <hanoi/rule_sets.hpp>
#include <hanoi/rules.hpp>
#include <hanoi/simulation.hpp>
#include <hanoi/strategy.hpp>
#include <hanoi/table.hpp>
#include <hanoi/typed.hpp>
#include <hanoi/verify.hpp>
#include <hanoi/version.hpp>
