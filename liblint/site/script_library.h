#pragma once

#include "liblint/site/file_cache.h"
#include "liblint/site/script_index.h"
#include "libscript/compiler/compile.h"
#include "libscript/module.h"

namespace maplint {

/// The game's API file, which is read when it is first needed. Safe to share between threads.
class ApiFile {
public:
    explicit ApiFile(std::string path) : path_(std::move(path)) {}

    /// Throws FileError.
    const script::GameApi& get() const;

private:
    std::string path_;
    Once<script::GameApi> api_;
};

/// The scripts of the content folders, as modules. Safe to share between threads.
class ScriptLibrary {
public:
    ScriptLibrary(const Layout& layout, const FileCache& files, const ApiFile* api)
        : layout_(layout), files_(files), api_(api) {}

    /// Null when there is no API file. Throws FileError.
    const script::GameApi* api() const { return api_ != nullptr ? &api_->get() : nullptr; }
    std::shared_ptr<const script::Module> module(const std::vector<std::string>& entry_paths) const;
    /// Needs the API file, and a module whose files were all read. Throws FileError.
    const script::Compilation& compilation(const script::Module& module) const;
    const ScriptIndex& index() const {
        return index_.get([this] { return ScriptIndex(layout_, *this); });
    }

private:
    const Layout& layout_;
    const FileCache& files_;
    const ApiFile* api_;
    /// Each module holds the names of all its files, so thousands that share a library would fill the memory.
    RecentCache<std::string, script::Module> modules_{8};
    OnceCache<std::string, script::Compilation> compilations_;
    Once<ScriptIndex> index_;
};

} // namespace maplint
