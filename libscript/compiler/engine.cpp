#include "libscript/compiler/engine.h"

#include "libmap/base/numbers.h"
#include "libscript/compiler/api_registration.h"

#include <cstdlib>
#include <memory>

namespace maplint::script {
namespace {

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
    void operator()(asIScriptEngine* engine) const { engine->ShutDownAndRelease(); }
};

void pass_on_message(const asSMessageInfo* message, void* listener) {
    Severity severity = message->type == asMSGTYPE_WARNING ? Severity::warning : Severity::note;
    severity = message->type == asMSGTYPE_ERROR ? Severity::error : severity;
    // Each text is named by its number.
    const Reading<std::int32_t> section = read_int(message->section);
    static_cast<EngineListener*>(listener)->on_message(
        {severity, section.whole ? std::optional<std::uint32_t>(section.value) : std::nullopt,
         static_cast<std::uint32_t>(message->row), static_cast<std::uint32_t>(message->col),
         message->message});
}

void (*out_of_memory_handler)() = nullptr;

void* allocate_for_engine(std::size_t size) {
    void* memory = std::malloc(size);
    if (memory == nullptr) {
        out_of_memory_handler();
    }
    return memory;
}

} // namespace

void compile_here(const CompileJob& job, EngineListener listener) {
    StringLiterals literals;
    const std::unique_ptr<asIScriptEngine, EngineRelease> engine(asCreateScriptEngine());
    // Otherwise building a module runs the initial values of its globals.
    engine->SetEngineProperty(asEP_INIT_GLOBAL_VARS_AFTER_BUILD, 0);
    engine->SetEngineProperty(asEP_OPTIMIZE_BYTECODE, 0);
    engine->SetEngineProperty(asEP_EXPAND_DEF_ARRAY_TO_TMPL, 1);
    engine->SetEngineProperty(asEP_ALLOW_MULTILINE_STRINGS, 1);
    engine->SetEngineProperty(asEP_PROPERTY_ACCESSOR_MODE, 2);
    register_api(*engine, job.api, literals);
    listener.on_api_taken();

    engine->SetMessageCallback(asFUNCTION(pass_on_message), &listener, asCALL_CDECL);
    asIScriptModule* module = engine->GetModule("map", asGM_ALWAYS_CREATE);
    module->SetAccessMask(map_access);
    module->AddScriptSection("base classes", job.base_classes.data(), job.base_classes.size());
    for (std::size_t index = 0; index < job.sections.size(); ++index) {
        module->AddScriptSection(std::to_string(index).c_str(), job.sections[index].c_str(),
                                 job.sections[index].size());
    }
    module->Build();
    listener.on_built();
}

void on_engine_out_of_memory(void (*handler)()) {
    out_of_memory_handler = handler;
    asSetGlobalMemoryFunctions(allocate_for_engine, std::free);
}

} // namespace maplint::script
