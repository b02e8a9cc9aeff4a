#include "liblint/site/map_site.h"

#include "libmap/base/disk.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

using Suffixes = std::initializer_list<std::string_view>;

struct Form {
    Lookup found;
    std::string path;
    FileTime time;
};

void add_forms(std::vector<Form>& forms, const Root* root, std::string_view stem, Suffixes suffixes) {
    for (const std::string_view suffix : suffixes) {
        const Lookup found = root->look_up(std::string(stem).append(suffix));
        if (found.file != nullptr || (found.access_fault != nullptr && !found.access_fault->is_folder())) {
            const std::string path =
                found.file != nullptr ? found.file->display() : found.access_fault->display();
            forms.push_back({found, path, modified_time(to_path(path)).value_or(FileTime::min())});
        }
    }
}

void add_forms_in_roots(std::vector<Form>& forms, const MapSite& site, Suffixes suffixes) {
    for (const Root* root : site.compiling_roots()) {
        add_forms(forms, root, "maps/" + site.name, suffixes);
    }
}

/// Of two with nearly the same time, a .bsp wins. Of two with the same, the first does.
bool take_newest(MapSite& site, const std::vector<Form>& forms) {
    const auto newest = std::ranges::max_element(forms, {}, [](const Form& form) {
        return iends_with(form.path, ".bsp") ? form.time + checkout_time : form.time;
    });
    if (newest == forms.end()) {
        return false;
    }
    site.path = newest->path;
    site.name = without_extension(file_name_of(newest->path));
    site.form = newest->found;
    return true;
}

} // namespace

bool take_newest_form(MapSite& site) {
    std::vector<Form> forms;
    add_forms(forms, site.layout().beside, site.name, {".bsp", ".map"});
    if (forms.empty()) {
        add_forms(forms, site.layout().beside, site.name, {".jmf", ".rmf", ".ent"});
    }
    add_forms_in_roots(forms, site, {".bsp", ".map"});
    return take_newest(site, forms);
}

bool take_newest_compiled(MapSite& site) {
    std::vector<Form> forms;
    add_forms(forms, site.layout().beside, site.name, {".bsp"});
    add_forms_in_roots(forms, site, {".bsp"});
    return take_newest(site, forms);
}

std::string newer_source_of(const MapSite& site) {
    std::vector<Form> sources;
    if (iends_with(site.path, ".bsp")) {
        add_forms(sources, site.layout().beside, site.name, {".map", ".jmf", ".rmf"});
        if (const File* compiled = site.form.file) {
            add_forms(sources, compiled->root, without_extension(compiled->path), {".map", ".jmf", ".rmf"});
        }
    }
    const auto newest = std::ranges::max_element(sources, {}, &Form::time);
    const std::optional<FileTime> compiled =
        newest != sources.end() ? modified_time(to_path(site.path)) : std::nullopt;
    return compiled && newest->time > *compiled + copying_time ? newest->path : "";
}

} // namespace maplint
