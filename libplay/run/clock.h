#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace maplint {

using Frame = std::int64_t;

/// The engine's two clocks. As a map loads, it runs some long frames in which the game's time stands still.
/// Movers keep a time of their own, which does not.
class Clock {
public:
    static constexpr double load_time = 1;
    static constexpr double frame_seconds = 0.01;

    explicit Clock(bool is_multiplayer)
        : load_frames_(is_multiplayer ? 16 : 2), load_frame_seconds_(is_multiplayer ? 0.8 : 0.1) {}

    double time_at(Frame frame) const {
        return load_time + (static_cast<double>(std::max<Frame>(frame - load_frames_, 0)) * frame_seconds);
    }
    double mover_time_at(Frame frame) const {
        return (static_cast<double>(std::min(frame, load_frames_)) * load_frame_seconds_) + time_at(frame) -
               load_time;
    }
    /// The first frame that starts at that time or later.
    Frame frame_from(double time) const { return load_frames_ + frames_in(time - load_time, frame_seconds); }

    /// The frame in which the game's time gets there.
    Frame due_at(double time, Frame earliest) const {
        const bool is_in_the_load = earliest < load_frames_ && time <= load_time + load_frame_seconds_;
        return is_in_the_load ? earliest : std::max({earliest, load_frames_, frame_from(time) - 1});
    }
    Frame due_at_mover_time(double time, Frame earliest) const {
        const double after_load = time - mover_time_at(load_frames_);
        return std::max(earliest, after_load <= 0 ? frames_in(time, load_frame_seconds_) - 1
                                                  : frame_from(load_time + after_load) - 1);
    }

private:
    static Frame frames_in(double seconds, double each) {
        constexpr double never = 1e12;
        const double frames = std::ceil((seconds / each) - 1e-6);
        return static_cast<Frame>(frames < never ? std::max(frames, 0.0) : never);
    }

    Frame load_frames_;
    double load_frame_seconds_;
};

} // namespace maplint
