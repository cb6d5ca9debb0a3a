#pragma once

#include "../../shared/optimum.hpp"
#include "../../shared/random_tasks.hpp"
#include "calls.hpp"
#include "film.hpp"
#include "options.hpp"

#include <hanoi/session.hpp>
#include <hanoi/text/turns.hpp>

namespace web {

/// A session, and what it says to each turn.
class game {
public:
    explicit game(hanoi::checker fresh) : fresh_{std::move(fresh)}, session_{fresh_} {}

    /// Goes on from the `record` of an earlier turn, or starts from an empty one.
    val resume(const std::string& record) {
        record_ = record;
        replay();
        return say(now().legal_moves() == 0 ? "Take a disk, and put it on another peg."
                                            : "Your game, as you left it.");
    }

    val restart() {
        if (now().legal_moves() == 0) { return resume(record_); }
        resume(record_ + std::string{new_start});
        return say("Started again. Undo brings your game back.");
    }

    [[nodiscard]] val lift(const std::string& letter) const {
        const std::optional<int> disk = now().top_disk(peg_of(letter));
        if (!disk) { return refuse(fmt::format("peg {} is empty", letter)); }
        std::vector<std::string> targets;
        now().rules().for_each_move([&](hanoi::move next) {
            if (next.from != peg_of(letter) || now().violation_of(next)) { return; }
            targets.push_back(fmt::to_string(next.to));
        });
        val turn = say(fmt::format("Disk {}, from {} to …", *disk, letter));
        turn.set("hand", object({{"from", letter}, {"targets", targets}}));
        return turn;
    }

    val play(const std::string& from, const std::string& to) {
        if (from == to) { return say("Put back."); }
        const hanoi::move next{peg_of(from), peg_of(to)};
        const std::string objection = hanoi::text::objection_to(next, now());
        if (!objection.empty()) { return refuse(objection); }
        const std::string made = in_words(next);
        session_.play(next);
        record_ += from + to;
        return say(fmt::format("Moved {}.", made));
    }

    val undo() {
        if (record_.ends_with(new_start)) { return resume(record_.substr(0, record_.size() - 2)); }
        const std::optional<hanoi::move> last = session_.undo();
        if (last) { record_.resize(record_.size() - 2); }
        return say(last ? fmt::format("Took back {} to {}.", last->from, last->to)
                        : "There is no move to take back.");
    }

    [[nodiscard]] val hint() const {
        const std::optional<hanoi::move> best = session_.hint();
        return say(best ? fmt::format("Hint: {}.", in_words(*best)) : "");
    }

    [[nodiscard]] val distance() const { return to_js(session_.distance()); }

    /// The shortest way from a position to the goal.
    [[nodiscard]] film way(const std::string& letters) const {
        const hanoi::position here =
            app::parse_position("--at", letters, now().goal().disks(), now().rules().pegs());
        const bool is_classic = now().rules() == hanoi::rules{};
        const auto rest = hanoi::route_under<big>(now().rules(), here, now().goal());
        const auto frame = [route = rest, is_classic](const big& moves) {
            return frame_of(route, moves,
                            is_classic ? to_js(open_calls(route, moves)) : val::undefined(),
                            moves == 0 ? "start" : app::describe(route.move_at(moves)));
        };
        return {rest.length(), frame};
    }

private:
    static constexpr std::string_view new_start = "--";

    void replay() {
        session_ = hanoi::session<big>{fresh_};
        for (std::size_t at = record_.rfind('-') + 1; at + 1 < record_.size(); at += 2) {
            session_.play(
                {hanoi::peg_from_letter(record_[at]), hanoi::peg_from_letter(record_[at + 1])});
        }
    }

    static hanoi::peg peg_of(const std::string& letter) {
        return hanoi::peg_from_letter(letter.at(0));
    }

    [[nodiscard]] const hanoi::checker& now() const { return session_.state(); }

    [[nodiscard]] std::string in_words(hanoi::move legal) const {
        return app::describe({now().top_disk(legal.from).value_or(0), legal.from, legal.to});
    }

    /// Within the page's limits a search has proven the optimum, on any number of pegs.
    [[nodiscard]] std::string score() const {
        const big made = now().legal_moves();
        const big fewest = now().optimal_moves<big>();
        return fmt::format("Solved in {}: {}.", app::counted(made.str(), "move"),
                           made == fewest ? "a shortest solution"
                                          : fmt::format("{} more than the shortest, which has {}",
                                                        big{made - fewest}.str(), fewest.str()));
    }

    [[nodiscard]] val say(const std::string& words) const {
        return object({{"position", now().current()},
                       {"made", big{now().legal_moves()}},
                       {"record", record_},
                       {"outcome", std::string{now().solved() ? "solved" : "open"}},
                       {"words", now().solved() ? score() : words}});
    }

    [[nodiscard]] val refuse(const std::string& reason) const {
        val turn = say(fmt::format("Illegal: {}.", reason));
        turn.set("outcome", std::string{"illegal"});
        return turn;
    }

    hanoi::checker fresh_;
    hanoi::session<big> session_;
    std::string
        record_; // two letters for each move, and `new_start` where the player started again
};

/// A seed always gives the same puzzle, so a dull one is avoided by trying the next few seeds.
inline val good_seed(const val& options, int first) {
    constexpr int most_tries = 50;
    app::arguments given = arguments_of(options);
    const app::puzzle like = puzzle_within_limits(given);
    // A puzzle is dull if it takes few moves. With many disks that is rare and each draw is slow,
    // so the first seed stands. With many pegs few puzzles are long, so fewer moves must do.
    const bool has_many_pegs = like.rules.pegs() > 4;
    if (like.disks > (has_many_pegs ? 4 : 5)) { return val{first}; }
    const int dull = has_many_pegs ? std::min(like.disks, 3) : like.disks;
    std::pair<big, int> longest{0, first};
    for (int seed = first; seed < first + most_tries && longest.first <= dull; ++seed) {
        given.seed = std::to_string(seed);
        const auto drawn = app::draw_all(app::request_of(like, given, 1)).puzzles.front();
        longest = std::max(longest, {drawn.distance, seed});
    }
    return val{longest.second};
}

/// With a seed, the puzzle is the first of `hanoi tasks`.
inline val open_game(const val& options) {
    const app::arguments given = arguments_of(options);
    app::puzzle task = puzzle_within_limits(given);
    if (given.seed) {
        if (given.from) { throw std::runtime_error{"--seed draws the start; expected no from"}; }
        const auto drawn = app::draw_all(app::request_of(task, given, 1)).puzzles.front();
        task.start = drawn.start;
        task.goal = drawn.goal;
    }
    return object({{"start", task.start},
                   {"goal", task.goal},
                   {"rules", describe_rules(task.rules)},
                   {"game", game{task.checker()}}});
}

} // namespace web
