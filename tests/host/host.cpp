#include "tests/host/host.h"

#include "libscript/compiler/angelscript.h"
#include "tests/support/scratch.h"

#include <angelscript/scriptarray.h>
#include <angelscript/scripthelper.h>
#include <angelscript/scriptmath.h>
#include <angelscript/scriptstdstring.h>
#include <fmt/core.h>

#include <map>
#include <stdexcept>
#include <utility>

namespace maplint::test {

struct Host::State {
    asIScriptEngine* engine = asCreateScriptEngine();
    asIScriptModule* module = nullptr;
    std::string complaints;
    std::vector<std::string> events;
    std::map<std::string, std::string> types_by_classname;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { engine->ShutDownAndRelease(); }

    void require(bool holds) const {
        if (!holds) {
            throw std::runtime_error("the script failed:\n" + complaints);
        }
    }
};

namespace {

Host::State& state_of(asIScriptGeneric* call) {
    return *static_cast<Host::State*>(call->GetAuxiliary());
}

const std::string& text_argument(asIScriptGeneric* call, asUINT position) {
    return *static_cast<const std::string*>(call->GetArgAddress(position));
}

void record(asIScriptGeneric* call) {
    state_of(call).events.push_back(text_argument(call, 0));
}

void note_registration(asIScriptGeneric* call) {
    state_of(call).types_by_classname[text_argument(call, 1)] = text_argument(call, 0);
}

void has_registered(asIScriptGeneric* call) {
    call->SetReturnByte(state_of(call).types_by_classname.contains(text_argument(call, 0)) ? 1 : 0);
}

void complain(const asSMessageInfo* message, void* state) {
    static_cast<Host::State*>(state)->complaints +=
        fmt::format("{}:{}: {}\n", message->section, message->row, message->message);
}

} // namespace

Host::Host(std::string_view script) : state_(std::make_unique<State>()) {
    asIScriptEngine* engine = state_->engine;
    engine->SetMessageCallback(asFUNCTION(complain), state_.get(), asCALL_CDECL);
    engine->SetEngineProperty(asEP_PROPERTY_ACCESSOR_MODE, 2);
    RegisterScriptArray(engine, true);
    RegisterStdString(engine);
    RegisterScriptMath(engine);
    engine->RegisterGlobalFunction("void Record(const string& in)", asFUNCTION(record), asCALL_GENERIC,
                                   state_.get());
    engine->RegisterGlobalFunction("void NoteRegistration(const string& in, const string& in)",
                                   asFUNCTION(note_registration), asCALL_GENERIC, state_.get());
    engine->RegisterGlobalFunction("bool HasRegistered(const string& in)", asFUNCTION(has_registered),
                                   asCALL_GENERIC, state_.get());

    state_->module = engine->GetModule("map", asGM_ALWAYS_CREATE);
    state_->module->AddScriptSection("game.as", contents(MAPLINT_SOURCE "/tests/host/game.as").c_str());
    state_->module->AddScriptSection("catch", script.data(), script.size());
    state_->require(state_->module->Build() >= 0);
    if (state_->module->GetFunctionByDecl("void MapInit()") != nullptr) {
        run("MapInit();");
    }
}

Host::~Host() = default;

std::vector<std::string> Host::spawn(const Keys& keys, Vec3 origin) {
    std::string statements =
        fmt::format("@tested = {}(); tested.self.pev.origin = Vector({}, {}, {});",
                    state_->types_by_classname.at("trigger_fall_catch"), origin.x, origin.y, origin.z);
    for (const auto& [key, value] : keys) {
        statements += fmt::format(R"(Key("{}", "{}");)", key, value);
    }
    return run(statements + "tested.Spawn();");
}

std::vector<std::string> Host::run(const std::string& statements) {
    state_->require(ExecuteString(state_->engine, statements.c_str(), state_->module) ==
                    asEXECUTION_FINISHED);
    return std::exchange(state_->events, {});
}

} // namespace maplint::test
