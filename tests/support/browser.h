#pragma once

#include "libmap/base/disk.h"

#include <nlohmann/json.hpp>

namespace maplint::test {

/// A headless Chromium, driven through a chromedriver that this starts and stops. Throws std::runtime_error.
class Browser {
public:
    explicit Browser(const fs::path& scratch_folder);
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// A WebDriver command of this session, such as "url". Returns its value.
    nlohmann::json send(const std::string& command, const nlohmann::json& body) const;
    nlohmann::json evaluate(const std::string& expression) const;
    void click(const std::string& selector) const;
    /// Keys such as the arrows have WebDriver's codes.
    void type(const std::string& selector, const std::string& keys) const;
    /// A command of Chromium's own protocol.
    void emulate(const std::string& command, const nlohmann::json& parameters) const;

private:
    void stop();
    std::string element(const std::string& selector) const;

    int driver_ = 0;
    std::string address_;
};

} // namespace maplint::test
