#pragma once

#include <array>
#include <cstddef>
#include <utility>

namespace hanoi::detail {

/// One value for each disk, indexed from 1. The first 64 need no allocation, which lets positions
/// and routes be `constexpr` variables; a `std::vector` could not leave its constant expression.
template <class Value>
class per_disk {
public:
    constexpr per_disk() = default;

    /// For 0 disks or more.
    constexpr explicit per_disk(int disks, const Value& value = {})
        : disks_{disks}, large_{disks > small_disks ? new Value[large_size()] : nullptr} {
        for (int disk = 1; disk <= disks_; ++disk) { (*this)[disk] = value; }
    }

    constexpr per_disk(const per_disk& other) : disks_{other.disks_}, small_{other.small_} {
        if (other.large_ == nullptr) { return; }
        large_ = new Value[large_size()];
        // NOLINTNEXTLINE(*.uninitialized.Assign): the other's constructor set every element
        for (std::size_t i = 0; i < large_size(); ++i) { large_[i] = other.large_[i]; }
    }

    constexpr per_disk(per_disk&& other) noexcept
        : disks_{std::exchange(other.disks_, 0)}, large_{std::exchange(other.large_, nullptr)},
          small_{std::move(other.small_)} {}

    constexpr per_disk& operator=(per_disk other) noexcept {
        disks_ = other.disks_;
        std::swap(large_, other.large_);
        small_ = std::move(other.small_);
        return *this;
    }

    // NOLINTNEXTLINE(*.NewDelete): the analyser destroys the value of a `std::optional` twice
    constexpr ~per_disk() { delete[] large_; }

    [[nodiscard]] constexpr int disks() const { return disks_; }

    constexpr Value& operator[](int disk) { return element(*this, disk); }
    constexpr const Value& operator[](int disk) const { return element(*this, disk); }

    constexpr bool operator==(const per_disk& other) const {
        if (disks_ != other.disks_) { return false; }
        for (int disk = 1; disk <= disks_; ++disk) {
            if ((*this)[disk] != other[disk]) { return false; }
        }
        return true;
    }

private:
    static constexpr int small_disks = 64;

    [[nodiscard]] constexpr std::size_t large_size() const {
        return static_cast<std::size_t>(disks_ - small_disks);
    }

    template <class Self>
    static constexpr auto& element(Self& self, int disk) {
        // NOLINTNEXTLINE(*.UndefReturn): `large_` is null only if there is no such disk
        return disk <= small_disks ? self.small_[static_cast<std::size_t>(disk - 1)]
                                   : self.large_[disk - 1 - small_disks];
    }

    int disks_ = 0;
    Value* large_ = nullptr;
    std::array<Value, small_disks> small_{};
};

} // namespace hanoi::detail
