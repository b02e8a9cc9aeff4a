#include "liblint/site/script_library.h"

namespace maplint {

const script::GameApi& ApiFile::get() const {
    return api_.get([this] {
        return script::read_game_api(*read_plain_text(*open_file(to_path(path_)), limits::api_file));
    });
}

std::shared_ptr<const script::Module>
ScriptLibrary::module(const std::vector<std::string>& entry_paths) const {
    std::string key;
    for (const std::string& path : entry_paths) {
        key.append(path).push_back('\0');
    }
    return modules_.get(key, [&] {
        return script::Module(entry_paths, [this](const std::string& path) -> const script::ScriptFile* {
            const File* file = layout_.search.locate(path).file;
            return file != nullptr ? files_.script(*file).value.get() : nullptr;
        });
    });
}

const script::Compilation& ScriptLibrary::compilation(const script::Module& module) const {
    std::string key;
    for (const script::ModuleFile& file : module.files()) {
        key.append(file.script->source->name()).push_back('\0');
    }
    return compilations_.get(key, [&] { return script::compile_module(module, api_->get()); });
}

} // namespace maplint
