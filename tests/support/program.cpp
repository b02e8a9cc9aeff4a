#include "tests/support/program.h"

#include "libscript/compiler/compiler_process.h"
#include "tools/maplint/commands.h"

#include <nlohmann/json.hpp>

#include <sstream>
#include <sys/wait.h>
#include <unistd.h>

namespace maplint::test {
namespace {

/// Commands run in this process, which cannot act as the compiler's child.
class UseTheProgramToCompile : public testing::Environment {
    void SetUp() override { script::use_compiler_program(MAPLINT_PROGRAM); }
};

const testing::Environment* const compiler_choice =
    testing::AddGlobalTestEnvironment(new UseTheProgramToCompile);

} // namespace

Ran run(const Strings& arguments, const std::vector<fs::path>& usual_game_folders) {
    std::ostringstream out;
    std::ostringstream err;
    Console console(out, err, {});
    const int status = Program(console, usual_game_folders).run(arguments);
    return {status, out.str(), err.str()};
}

Ran shell(const std::string& command) {
    std::FILE* pipe = popen(("(" + command + ") 2>&1").c_str(), "r");
    Ran ran;
    for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) {
        ran.out += static_cast<char>(c);
    }
    const int status = pclose(pipe);
    ran.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return ran;
}

Ran run_unprivileged(const std::string& arguments) {
    const std::string prefix = geteuid() == 0 ? "setpriv --bounding-set -dac_override,-dac_read_search " : "";
    return shell(prefix + "'" MAPLINT_PROGRAM "' " + arguments);
}

std::vector<Found> check(Strings arguments) {
    arguments.insert(arguments.begin(), {"check", "--format", "json"});
    const Ran ran = run(arguments);
    EXPECT_NE(ran.status, 2) << ran.err;
    const auto text = [](const nlohmann::json& value) {
        return value.is_null() ? std::string() : value.get<std::string>();
    };
    std::vector<Found> findings;
    const nlohmann::json top = nlohmann::json::parse(ran.out);
    for (const nlohmann::json& finding : top.at("findings")) {
        const nlohmann::json& entity = finding.at("entity");
        findings.push_back({text(finding.at("severity")) + " " + text(finding.at("rule")),
                            text(finding.at("message")) + "\n" + text(finding.at("help")),
                            text(finding.at("file")),
                            finding.at("line").is_null() ? 0 : finding.at("line").get<int>(),
                            entity.is_null() ? "" : text(entity.at("targetname")),
                            {},
                            text(finding.at("map"))});
        for (const nlohmann::json& occurrence : finding.at("occurrences")) {
            findings.back().subjects.push_back(text(occurrence.at("subject")));
            if (const nlohmann::json& at = occurrence.at("entity"); !at.is_null()) {
                findings.back().occurrences.push_back(
                    at.at("targetname").is_null() ? at.at("origin").dump() : text(at.at("targetname")));
            }
        }
    }
    return findings;
}

std::string verdict_of(Strings arguments) {
    arguments.insert(arguments.begin(), {"route", "--format", "json"});
    return nlohmann::json::parse(run(arguments).out).at("maps").at(0).at("verdict");
}

Strings kinds(const std::vector<Found>& findings) {
    Strings all;
    std::ranges::transform(findings, std::back_inserter(all), &Found::kind);
    return all;
}

std::string texts(const std::vector<Found>& findings) {
    std::string all;
    for (const Found& finding : findings) {
        all += finding.text + "\n";
    }
    return all;
}

std::string entities_of(const Strings& short_forms) {
    const bool has_world = !short_forms.empty() && short_forms.front().starts_with("worldspawn");
    std::string text =
        has_world ? "" : entity("worldspawn") + entity("info_player_deathmatch origin=-400_-400_40");
    for (const std::string& form : short_forms) {
        text += form.starts_with('{') ? form + "\n" : entity(form);
    }
    // After text that is written out, one more entity would change what it means.
    const bool ends_in_text = !short_forms.empty() && short_forms.back().starts_with('{');
    return ends_in_text ? text : text + entity(an_end);
}

MapTest::MapTest() {
    put("resguy_default_content.txt",
        "[DEFAULT FILES]\nsound/stock.wav\nsound/scientist/hi.wav\nmodels/barney.mdl\nscripts/maps/hlsp.as\n"
        "maps/stadium4.bsp\n[DEFAULT TEXTURES]\n[halflife.wad]\nstockwall\n");
    put("scripts/maps/fall_catch.as", registering_script("trigger_fall_catch"));
    put("maps/m.cfg", "map_script fall_catch\n");
}

void MapTest::put_map(const Strings& short_forms, BspPlan plan) {
    plan.entities = entities_of(short_forms);
    if (plan.models.size() == 1) {
        plan.models.push_back({{{{-64, -64, 0}, {64, 64, 16}}}});
    }
    put("maps/m.bsp", build_bsp(plan));
}

std::vector<Found> MapTest::check_map(const Strings& more) {
    Strings arguments{"maps/m.bsp"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return check(arguments);
}

Ran MapTest::sync_map(const Strings& more) {
    Strings arguments{"sync", "maps/m.bsp"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run(arguments);
}

} // namespace maplint::test
