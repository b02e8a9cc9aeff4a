#include "tests/support/browser.h"

#include "tests/support/program.h"

#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>

namespace maplint::test {
namespace {

nlohmann::json request(const std::string& method, const std::string& address, const nlohmann::json& body) {
    put("request.json", body.dump());
    const Ran ran = shell("curl -sS --noproxy '*' --max-time 120 -X " + method +
                          " --data-binary @request.json " + address);
    const nlohmann::json reply = nlohmann::json::parse(ran.out, nullptr, false);
    if (!reply.is_object() || reply.at("value").contains("error")) {
        throw std::runtime_error(address + ": " + ran.out);
    }
    return reply.at("value");
}

/// The driver picks a free port, and says which.
std::string wait_for_port() {
    const std::string mark = "started successfully on port ";
    for (int tries = 0; tries < 600; ++tries) {
        const std::string log = fs::exists("driver.log") ? contents("driver.log") : "";
        if (const std::size_t at = log.find(mark); at != std::string::npos && contains(log.substr(at), ".")) {
            return std::string(before(std::string_view(log).substr(at + mark.size()), "."));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    throw std::runtime_error("chromedriver did not start: " + contents("driver.log"));
}

} // namespace

Browser::Browser(const fs::path& scratch_folder) {
    Strings command{"sh", "-c", "exec chromedriver --port=0 >driver.log 2>&1"};
    std::array<char*, 4> pointers{command[0].data(), command[1].data(), command[2].data(), nullptr};
    if (posix_spawnp(&driver_, "sh", nullptr, nullptr, pointers.data(), environ) != 0) {
        throw std::runtime_error("chromedriver could not be started");
    }
    Strings flags{"--headless",
                  "--use-angle=swiftshader",
                  "--enable-unsafe-swiftshader",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--host-resolver-rules=MAP * ~NOTFOUND",
                  "--window-size=1280,800",
                  "--user-data-dir=" + to_utf8(scratch_folder / "profile")};
    if (geteuid() == 0) {
        flags.emplace_back("--no-sandbox");
    }
    try {
        const std::string driver = "http://127.0.0.1:" + wait_for_port() + "/session";
        const nlohmann::json wanted{{"goog:chromeOptions", {{"args", flags}}},
                                    {"goog:loggingPrefs", {{"browser", "ALL"}}}};
        address_ = driver + "/" +
                   request("POST", driver, {{"capabilities", {{"alwaysMatch", wanted}}}})
                       .at("sessionId")
                       .get<std::string>();
    } catch (...) {
        stop();
        throw;
    }
}

Browser::~Browser() {
    shell("curl -sS --noproxy '*' --max-time 30 -X DELETE " + address_);
    stop();
}

void Browser::stop() {
    kill(driver_, SIGTERM);
    waitpid(std::exchange(driver_, 0), nullptr, 0);
}

nlohmann::json Browser::send(const std::string& command, const nlohmann::json& body) const {
    return request("POST", address_ + "/" + command, body);
}

nlohmann::json Browser::evaluate(const std::string& expression) const {
    return send("execute/sync", {{"script", "return " + expression}, {"args", nlohmann::json::array()}});
}

std::string Browser::element(const std::string& selector) const {
    return "element/" +
           send("element", {{"using", "css selector"}, {"value", selector}}).front().get<std::string>();
}

void Browser::click(const std::string& selector) const {
    send(element(selector) + "/click", nlohmann::json::object());
}

void Browser::type(const std::string& selector, const std::string& keys) const {
    send(element(selector) + "/value", {{"text", keys}});
}

void Browser::emulate(const std::string& command, const nlohmann::json& parameters) const {
    send("goog/cdp/execute", {{"cmd", command}, {"params", parameters}});
}

} // namespace maplint::test
