#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/Property.h>

#include <functional>
#include <sstream>

namespace maplint::test {

/// With a fixed seed, so that a failure comes again. RC_PARAMS is not read.
inline void holds(int runs, const std::function<void()>& property) {
    rc::detail::TestParams params;
    params.seed = 2024;
    params.maxSuccess = runs;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

} // namespace maplint::test
