#include "../../support/checks.hpp"
#include "../../support/move_lists.hpp"
#include "../../support/notations.hpp"
#include "../../support/samples.hpp"

#include <hanoi/text/grade.hpp>

#include <vector>

namespace {

namespace reply = hanoi::detail::reply;

/// The tokens of a text about three disks.
struct tokens_of {
    hanoi::detail::text_window window;
    reply::lexer tokens{window, {{"AAA", "CCC"}, {}}};

    explicit tokens_of(std::string_view text) : window{hanoi::text::source_of(text), "a move"} {
        tokens.restart();
    }

    reply::lexer& all() { return tokens; }
    reply::prose row() { return {&tokens, 0, tokens.row_end(0)}; }
};

/// "step disk from to", with what a move leaves out left empty.
std::string values_in(const std::optional<reply::written_move>& found) {
    if (!found) { return "none"; }
    std::string text;
    for (const reply::token& value : found->values) { text.append(value.text).append("/"); }
    return text;
}

} // namespace

TEST_CASE("the window decodes strings, and the lexer leaves out what changes no move") {
    tokens_of text{"**Move** the \x1B[1mdisk\x1B[0m #2: [\"A\\u2192\\tPeg3\", 1.0, 2.5]"};
    std::string seen;
    for (std::size_t at = 0; !text.all()[at].is(reply::kind::end); ++at) {
        seen.append(text.all()[at].text).append(text.all()[at].is_value() ? "! " : " ");
    }
    CHECK(seen == "disk 2! : [ A! \u2192 3! , 1.0! , 2.5 ] ");
}

TEST_CASE("rows that are moves or positions on sight") {
    const auto on_sight = [](std::string_view text) {
        return values_in(reply::move_on_sight(tokens_of{text}.all(), 0));
    };
    CHECK(on_sight("7) Move disk 2 to peg C from peg A") == "7/2/A/C/");
    CHECK(on_sight(R"({"to": 2, "why": "from: 1", "from": 0})") == "//0/2/");
    CHECK(on_sight("1 2 1 3") == "//1/2/");
    for (const char* const text : {"[1, 0", "1,0,2,1", "A -> 1", "at last", "A B C"}) {
        CHECK(on_sight(text) == "none");
    }
    CHECK(tokens_of{"[3, 2], [], [1]"}.row().starts_with(reply::syntax::position));
    CHECK_FALSE(tokens_of{"[1, 3], [1, 2], [3, 2]"}.row().starts_with(reply::syntax::position));
}

TEST_CASE("columns, from a header or from the rows below") {
    const auto header = reply::table::from_header(tokens_of{"note;to;from;disk"}.all());
    CHECK(values_in(present(header).move_in(tokens_of{"\"a;b\";C;A;1"}.all())) == "/1/A/C/");

    tokens_of rows{"a 1 x a a c 1\na 2 x a a b 2\na 3 x c a b 1\na 4 x a a c 3"};
    const auto learnt = reply::shape::learn(rows.all(), 0, rows.row().end);
    CHECK(values_in(present(learnt).move_at(tokens_of{"a 9 x b a a 2"}.all(), 0)) == "9/2/b/a/");
    CHECK(reply::counts_steps(tokens_of{"1 1 3\n2 1 2\n3 3 2\n4 1 3"}.all(), 0));
    CHECK_FALSE(reply::counts_steps(tokens_of{"1 1 3\n2 1 2\n1 3 2\n3 1 3"}.all(), 0));
}

TEST_CASE("a stencil takes all the moves that are written alike, but the last two") {
    tokens_of text{
        "[1, 0, 2],\n[2, 0, 1],\n[1, 2, 1],\n[3, 0, 2],\n[1, 1, 0],\n[2, 1; 2] and more text"};
    const reply::written_move first = present(reply::move_on_sight(text.all(), 0));
    std::vector<int> seen;
    reply::stencil{text.all(), 0, first}.play_repeats(
        text.all()[first.end - 1].end(), text.window.window_end(), [&](int disk, int from, int to) {
            seen.insert(seen.end(), {disk, from, to});
            return true;
        });
    CHECK(seen == std::vector{2, 0, 1, 1, 2, 1});
}

TEST_CASE("the fast paths take whole runs of rows") {
    const auto steps_for = [](const std::string& text) {
        tokens_of source{text};
        const hanoi::checker fresh{"AAA", "CCC"};
        reply::row_reader rows{source.window, source.all(), {{&fresh, 1}, {}}, true};
        int steps = 0;
        for (; source.all().restart(); ++steps) { source.window.skip_to(rows.take()); }
        return steps;
    };
    for (const std::string row :
         {"{A}{B} ", "{a}{b}\n", "[{d}, {0}, {1}],\n", "{i}. Move disk {d} from {A} to {B}\n",
          "{i},{d},{A},{B}\r\n", "Let me think.\n"}) {
        std::string text = "step,disk,from,to\n";
        for (std::size_t step = 1; step < 1000; ++step) {
            text += notations::rendered(row, step, step % 2 == 1 ? "1AB" : "1BA");
        }
        CAPTURE(row);
        CHECK(steps_for(text) < 100);
    }
}

TEST_CASE("scans by words agree with scans by bytes") {
    for (int value = 0; value < 256; ++value) {
        const bool is_plain =
            value == '\n' || (value >= ' ' && value <= '~' && value != '"' && value != '\'');
        for (std::size_t place = 0; place < 11; ++place) {
            std::string text = "\n ~\n\n!&(#\nz";
            text[place] = static_cast<char>(value);
            REQUIRE(hanoi::detail::plain_length(text) == (is_plain ? text.size() : place));
            REQUIRE(std::cmp_equal(hanoi::detail::count_line_ends(text),
                                   std::count(text.begin(), text.end(), '\n')));
        }
    }
}

TEST_CASE("after a pause, the choice goes on or starts over") {
    const auto legal_moves = [](std::initializer_list<std::string_view> parts) {
        const hanoi::checker fresh{"AA", "CC"};
        reply::choice lists{{{&fresh, 1}, {}}};
        std::uint64_t line = 0;
        for (const std::string_view part : parts) {
            lists.open({reply::rank::plain, reply::pause::section, ++line});
            tokens_of text{part};
            for (std::size_t at = 0; at < text.row().end; ++at) {
                lists.play(present(reply::move_on_sight(text.all(), at)));
            }
        }
        return lists.best().legal_moves();
    };
    CHECK(legal_moves({"AB", "AC", "BC"}) == 3);
    CHECK(legal_moves({"AC AB", "AB AC BC"}) == 3);
    CHECK(legal_moves({"AB AC BC", "AC AB"}) == 2);
    CHECK(legal_moves({"AB AC AC", "AC"}) == 2);
}

TEST_CASE("right and damaged lists in each notation, amid other text, agree with the oracle") {
    const std::vector<std::string> titles{"", "Here is the solution:\n",
                                          "Tower of Hanoi from A to C with some disks\n\n",
                                          "Start: [[3, 2, 1], [], []]\n", "<think>AC CA</think>\n"};
    const std::vector<std::string> after_rows{"\n",
                                              "\n",
                                              "\r\n",
                                              "\n\n",
                                              " (the easy one)\n",
                                              "\nState: A=[3], B=[2, 1], C=[]\n",
                                              "\n(Now: A=[3], B=[2, 1], C=[])\n",
                                              "\n[3] [] [2, 1]\n"};
    const std::vector<std::string> remarks{"", "Done.\n", "\nThis moves all disks from A to C.\n",
                                           "Total moves: 15\n"};
    const std::vector<std::pair<std::string, std::string>> wrappers{
        {"", ""}, {"```text\n", "```\n"}, {"<answer>\n", "</answer>\n"}};
    samples::dice dice{1883};
    for (int round = 0; round < 1500; ++round) {
        const std::size_t disks = 3 + dice.below(4);
        const std::vector<std::string> right = move_lists::right(disks);
        const std::string notation = dice.pick(notations::all());
        const std::string& after_row = dice.pick(after_rows);
        const auto list_of = [&](const std::vector<std::string>& moves) {
            const auto& [above, below] = dice.pick(wrappers);
            std::string text = above;
            for (std::size_t step = 1; step <= moves.size(); ++step) {
                text.append(notations::rendered(notation, step, moves[step - 1])).append(after_row);
            }
            return text + below;
        };
        std::string text = dice.pick(titles);
        if (dice.below(3) == 0) {
            text.append(list_of(move_lists::perhaps_damaged(right, dice)))
                .append("\nFinal answer:\n");
        }
        const bool draft_is_answer = text.find("<answer>") != std::string::npos;
        const std::vector<std::string> moves = move_lists::perhaps_damaged(right, dice);
        text.append(draft_is_answer ? "<answer>" : "")
            .append(list_of(moves))
            .append(dice.pick(remarks));
        CAPTURE(text);

        const hanoi::text::report graded = hanoi::text::grade(
            hanoi::text::source_of(text),
            {hanoi::position{std::string(disks, 'A')}, hanoi::position{std::string(disks, 'C')}});
        REQUIRE(std::string{to_string(graded.outcome)} + ' ' +
                    std::to_string(graded.moves.legal_moves()) ==
                move_lists::played(moves, disks, notation));
    }
}
