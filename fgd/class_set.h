#pragma once

#include "fgd/reader.h"
#include "libmap/base/text.h"
#include "libmap/base/view_map.h"

#include <deque>
#include <filesystem>

namespace maplint::fgd {

/// A placeable class with all that it inherits. A name that is both a point and a solid class has both's.
struct FlatClass {
    ViewMap<const Property*> properties;
    std::uint32_t flags = 0;
    std::string_view model; ///< The one that its studio(...) names.
    bool complete = true;   ///< False when a base is not known, so it may have more keys and flags.

    void add(const EntityClass& entity_class);
};

/// Throws FileError.
std::shared_ptr<const Source> read_fgd_text(const std::filesystem::path& path);

/// The classes of several FGDs. Once linked, it is safe to share between threads.
class ClassSet {
public:
    /// Reads a file and what it includes, each file once. Pass `text` if the file itself has been read.
    /// Throws FileError for the file itself.
    void load(const std::filesystem::path& path, std::shared_ptr<const Source> text = nullptr);
    /// Adds a file without following its includes.
    void add(FgdFile file);
    /// Call after the last file: finds the bases, and reports classes that inherit from themselves.
    void link();

    const std::deque<FgdFile>& files() const { return files_; }
    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
    bool has(std::string_view classname) const { return placeable_.contains(classname); }
    /// Whether any class has this key.
    bool has_key(std::string_view key) const;
    std::vector<std::string_view> names() const { return placeable_.keys(); }
    const FlatClass* find(std::string_view classname) const;
    /// The class as one definition without bases, fit to be written alone.
    std::optional<EntityClass> standalone(std::string_view classname) const;

private:
    struct Node {
        const EntityClass* definition;
        SourceLocation location;
        std::vector<std::size_t> bases;
        bool lacks_base = false;
    };
    struct Placeable {
        std::vector<std::size_t> nodes;
        std::unique_ptr<Once<FlatClass>> flat = std::make_unique<Once<FlatClass>>();
    };

    void load(const std::filesystem::path& path, std::shared_ptr<const Source> text, std::size_t depth);
    void load_include(const std::filesystem::path& includer, const Include& include, std::size_t depth);
    void add_classes(const FgdFile& file, std::size_t from, std::size_t to);
    void report_cycles();
    /// Bases before the classes that have them. It ends with null where it was cut short.
    std::vector<const Node*> ancestry(const std::vector<std::size_t>& nodes) const;

    std::deque<FgdFile> files_;
    StringSet loaded_paths_;
    std::vector<Node> nodes_;
    ViewMap<Placeable> placeable_;
    std::vector<Diagnostic> diagnostics_;
    std::unique_ptr<Once<ViewSet>> all_keys_ = std::make_unique<Once<ViewSet>>();
};

} // namespace maplint::fgd
