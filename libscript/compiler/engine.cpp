#include "libscript/compiler/engine.h"

#include "libmap/base/numbers.h"
#include "libscript/compiler/api_registration.h"
#include "libscript/compiler/base_classes.h"

#include <algorithm>

namespace maplint::script {

/// AngelScript keeps string literals with the application.
class StringLiterals : public asIStringFactory {
public:
    const void* GetStringConstant(const char* data, asUINT length) override {
        return &*literals_.emplace(data, length).first;
    }
    int ReleaseStringConstant(const void* /*literal*/) override { return asSUCCESS; }
    int GetRawStringData(const void* literal, char* data, asUINT* length) const override {
        const auto& text = *static_cast<const std::string*>(literal);
        if (length != nullptr) {
            *length = static_cast<asUINT>(text.size());
        }
        if (data != nullptr) {
            text.copy(data, text.size());
        }
        return asSUCCESS;
    }

private:
    StringSet literals_;
};

struct EngineRelease {
    void operator()(asIScriptEngine* engine) const {
        engine->ShutDownAndRelease();
        asThreadCleanup();
    }
};

namespace {

/// Lets several threads each have an engine.
struct EngineThreads {
    EngineThreads() { asPrepareMultithread(); }
    EngineThreads(const EngineThreads&) = delete;
    EngineThreads& operator=(const EngineThreads&) = delete;
    ~EngineThreads() { asUnprepareMultithread(); }
};

void keep_message(const asSMessageInfo* message, void* messages) {
    Severity severity = message->type == asMSGTYPE_WARNING ? Severity::warning : Severity::note;
    severity = message->type == asMSGTYPE_ERROR ? Severity::error : severity;
    // Each text is named by its number.
    const Reading<std::int32_t> section = read_int(message->section);
    static_cast<std::vector<EngineMessage>*>(messages)->push_back(
        {severity, section.whole ? std::optional<std::size_t>(section.value) : std::nullopt,
         static_cast<std::size_t>(message->row), static_cast<std::size_t>(message->col), message->message});
}

} // namespace

struct Engine::State {
    const GameApi& api;
    std::string base_classes;
    StringLiterals literals;
    std::vector<EngineMessage> messages;
    std::unique_ptr<asIScriptEngine, EngineRelease> engine{asCreateScriptEngine()};
};

Engine::Engine(const GameApi& api, const ViewSet& names) {
    static const EngineThreads threads;
    state_.reset(new State{api, base_class_text(names)}); // NOLINT(modernize-make-unique): it is an aggregate
    asIScriptEngine& engine = *state_->engine;
    // Otherwise building a module runs the initial values of its globals.
    engine.SetEngineProperty(asEP_INIT_GLOBAL_VARS_AFTER_BUILD, 0);
    engine.SetEngineProperty(asEP_OPTIMIZE_BYTECODE, 0);
    engine.SetEngineProperty(asEP_EXPAND_DEF_ARRAY_TO_TMPL, 1);
    engine.SetEngineProperty(asEP_ALLOW_MULTILINE_STRINGS, 1);
    engine.SetEngineProperty(asEP_PROPERTY_ACCESSOR_MODE, 2);
    engine.SetMessageCallback(asFUNCTION(keep_message), &state_->messages, asCALL_CDECL);
    register_api(engine, api, names, state_->literals);
}

Engine::~Engine() = default;

std::vector<EngineMessage> Engine::compile(std::span<const std::string> sections) {
    state_->messages.clear();
    asIScriptModule* module = state_->engine->GetModule("map", asGM_ALWAYS_CREATE);
    module->AddScriptSection("base classes", state_->base_classes.data(), state_->base_classes.size());
    for (std::size_t index = 0; index < sections.size(); ++index) {
        module->AddScriptSection(std::to_string(index).c_str(), sections[index].c_str(),
                                 sections[index].size());
    }
    module->Build();
    // An error that comes first and is in none of the texts is about the API.
    const auto first = std::ranges::find(state_->messages, Severity::error, &EngineMessage::severity);
    if (first != state_->messages.end() && !first->section) {
        refuse_api(state_->api.file, "AngelScript says: " + first->text);
    }
    return std::move(state_->messages);
}

} // namespace maplint::script
