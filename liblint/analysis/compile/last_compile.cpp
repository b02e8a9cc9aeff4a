#include "liblint/analysis/compile/last_compile.h"

#include "liblint/site/compiler_files.h"
#include "liblint/site/file_cache.h"
#include "libmap/base/disk.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

/// One that cannot be read is taken to be empty.
std::shared_ptr<const Source> compilers_text(const File& file) {
    const auto read = parse_or_damage<std::shared_ptr<const Source>>(
        [&] { return file.open()->read_all(limits::compiler_file); });
    return read.value ? *read.value : std::make_shared<const Source>(file.display(), "");
}

/// Tells which of the compiler's files speak of the form of the map that is checked.
class CompileDates {
public:
    CompileDates(const MapSite& site, const BspFile* bsp, const CompilerFiles& files)
        : bsp_(bsp), files_(files), written_(modified_time(to_path(site.path)).value_or(FileTime::min())) {
        std::error_code failure;
        is_its_output_ = bsp != nullptr && files.compiled &&
                         fs::file_size(to_path(files.compiled.file->display()), failure) ==
                             fs::file_size(to_path(site.path), failure);
    }

    /// For a file that says that the compile failed.
    bool failure_holds(const DatedFile& record) const {
        if (bsp_ == nullptr && may_be_older_than_a_whole_compile(record)) {
            return false;
        }
        if (bsp_ == nullptr || !bsp_->has_light()) {
            return follows_source(record) || (is_its_output_ && written_ <= record.time + copying_time);
        }
        // RAD comes last, so this .bsp is from a whole compile, and only a later one can have failed.
        return follows_source(record) &&
               record.time >= written_ + (files_.source_saved ? checkout_time : copying_time);
    }

    bool log_holds() const {
        return bsp_ == nullptr ? follows_source(files_.log)
                               : is_its_output_ && written_ <= files_.log.time + copying_time;
    }

private:
    bool follows_source(const DatedFile& record) const {
        return record.time >= files_.source_saved.value_or(record.time);
    }

    bool may_be_older_than_a_whole_compile(const DatedFile& record) const {
        const DatedFile& compiled = files_.newest_compiled;
        if (!compiled || record.time >= compiled.time + checkout_time) {
            return false;
        }
        const Parsed<bool> is_lit =
            parse_or_damage<bool>([&] { return BspFile(*compiled.file->open()).has_light(); });
        return is_lit.value && *is_lit.value;
    }

    const BspFile* bsp_;
    const CompilerFiles& files_;
    FileTime written_;
    bool is_its_output_ = false; ///< The .bsp is the one in the compile's folder, or a copy of it.
};

void add_errors(LastCompile& last, const File& file) {
    last.errors_text = compilers_text(file);
    for (const CompilerMessage& error : read_compile_errors(*last.errors_text)) {
        if (contains(error.text, "LEAK") || contains(error.text, "Stopped by leak")) {
            last.leaked = true;
        } else if (!last.error) {
            last.error = error;
        }
    }
    if (!last.leaked && !last.error) {
        last.error = CompilerMessage{.location = last.errors_text->at(0)};
    }
}

void add_stop(LastCompile& last) {
    const auto stopped = std::ranges::find(last.stages, false, &CompileStage::has_ended);
    if (stopped != last.stages.end() && !(last.error && last.error->program == stopped->program)) {
        last.stop = CompilerMessage{stopped->program, "", stopped->location};
    }
}

} // namespace

std::string LastCompile::failure_words() const {
    constexpr std::size_t longest = 200;
    if (stop) {
        return fmt::format("the compile did not finish: {} crashed, was stopped, or still runs",
                           stop->program.substr(0, longest));
    }
    if (!error) {
        return "the compile failed, because the map has a leak";
    }
    return error->text.empty()
               ? "the compile failed, and this .err does not say why"
               : fmt::format("the compile failed; {} said \"{}\"", error->program.substr(0, longest),
                             error->text.substr(0, longest));
}

LastCompile find_last_compile(const MapSite& site, const BspFile* bsp) {
    LastCompile last;
    const CompilerFiles files = find_compiler_files(site);
    if (!files.errors && !files.log) {
        return last;
    }
    const CompileDates dates(site, bsp, files);
    if (files.errors && dates.failure_holds(files.errors)) {
        add_errors(last, *files.errors.file);
    }
    if (files.log && (last.failed() || dates.log_holds() || dates.failure_holds(files.log))) {
        last.log_text = compilers_text(*files.log.file);
        last.stages = read_compile_log(*last.log_text);
        if (dates.failure_holds(files.log)) {
            add_stop(last);
        }
        if (!last.failed() && !dates.log_holds()) {
            last.stages.clear();
        }
    }
    last.source =
        files.source.time <= std::max(files.errors.time, files.log.time) ? files.source.file : nullptr;
    last.pointfile = files.pointfile;
    return last;
}

} // namespace maplint
