#pragma once

#include <hanoi/detail/message.hpp>

#include <exception>
#include <string_view>

#ifndef __cpp_exceptions
#include <cstdio>
#include <cstdlib>
#endif

namespace hanoi {

/// What the library throws. `what()` is one printable line that names the cause.
class error : public std::exception {
public:
    explicit error(std::string_view cause) : cause_{detail::message::of(cause)} {}

    [[nodiscard]] const char* what() const noexcept override { return cause_.view().data(); }

private:
    detail::message cause_;
};

namespace detail {

/// `fail(parts...)` throws an `error` with the parts joined. It is not `constexpr`, so in a
/// constant expression the compiler stops and shows the line of the call: begin every call with the
/// cause in words.
struct failure {
    template <class... Parts>
    [[noreturn]] void operator()(const Parts&... parts) const {
        const message cause = message::of(parts...);
#ifdef __cpp_exceptions
        throw error{cause.view()};
#else
        std::fprintf(stderr, "hanoi: %s\n", cause.view().data());
        std::abort();
#endif
    }
};

inline constexpr failure fail;

} // namespace detail
} // namespace hanoi
