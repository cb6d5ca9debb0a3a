#pragma once

namespace cli {

struct point {
    double x;
    double y;
};

} // namespace cli
