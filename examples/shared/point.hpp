#pragma once

namespace app {

struct point {
    double x;
    double y;
};

} // namespace app
