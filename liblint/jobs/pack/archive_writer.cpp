#include "liblint/jobs/pack/pack.h"

#include "libmap/base/staged_file.h"
#include "libmap/content/archive_handle.h"
#include "libmap/content/asset_path.h"

#include <cerrno>
#include <system_error>

namespace maplint {
namespace {

class ArchiveWriter {
public:
    explicit ArchiveWriter(const fs::path& target) : name_(to_utf8(target)), staged_(target) {
        const bool is_zip = iends_with(name_, ".zip");
        require(is_zip ? archive_write_set_format_zip(archive_.get())
                       : archive_write_set_format_7zip(archive_.get()));
        if (is_zip) {
            require(archive_write_set_options(archive_.get(), "zip:hdrcharset=UTF-8"));
        }
        require(archive_write_set_bytes_in_last_block(archive_.get(), 1));
        require(archive_write_open(archive_.get(), this, nullptr, on_write, nullptr));
    }

    void add(const std::string& path, const FileReader& file, std::optional<FileTime> time) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
#ifdef _WIN32
        archive_entry_copy_pathname_w(entry.get(), to_path(path).generic_wstring().c_str());
#else
        archive_entry_set_pathname(entry.get(), path.c_str());
#endif
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), 0644);
        if (time) {
            archive_entry_set_mtime(
                entry.get(), std::chrono::floor<std::chrono::seconds>(*time).time_since_epoch().count(), 0);
        }
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.size()));
        if (archive_write_header(archive_.get(), entry.get()) != ARCHIVE_OK) {
            fail(path + ": ");
        }
        file.read_in_parts([this](std::string_view bytes) {
            if (archive_write_data(archive_.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
                fail("");
            }
        });
    }

    std::uint64_t finish() {
        require(archive_write_close(archive_.get()));
        staged_.commit();
        return size_;
    }

private:
    static la_ssize_t on_write(archive* /*unused*/, void* self, const void* bytes, std::size_t size) {
        auto& writer = *static_cast<ArchiveWriter*>(self);
        try {
            writer.staged_.write({static_cast<const char*>(bytes), size});
        } catch (const FileError&) {
            // An exception must not pass through libarchive's C.
            writer.write_failure_ = std::current_exception();
            return -1;
        }
        writer.size_ += size;
        return static_cast<la_ssize_t>(size);
    }

    void require(int status) const {
        if (status != ARCHIVE_OK || write_failure_) {
            fail("");
        }
    }

    [[noreturn]] void fail(const std::string& about) const {
        if (write_failure_) {
            std::rethrow_exception(write_failure_);
        }
        // Our own writes have not failed, so it was the file that libarchive keeps for a .7z.
        if (const int code = archive_errno(archive_.get()); code == ENOSPC || code == EFBIG) {
            throw FileError(name_,
                            "cannot be written: a .7z is first made in the folder for temporary files: " +
                                std::generic_category().message(code));
        }
        throw FileError(name_, "cannot be written: " + about + archive_reason(archive_.get()));
    }

    std::string name_;
    StagedFile staged_;
    std::uint64_t size_ = 0;
    std::exception_ptr write_failure_;
    Utf8Names utf8_names_;
    ArchiveHandle archive_{archive_write_new(), archive_write_free};
};

} // namespace

void merge(PackList& all, const PackList& more) {
    for (const auto& [path, file] : more) {
        const File* known = all.emplace(path, file).first->second;
        if (known != file &&
            absolute_path(to_path(known->display())) != absolute_path(to_path(file->display()))) {
            throw FileError(path, "the maps bring two files for this path: " + known->display() + " and " +
                                      file->display());
        }
    }
}

bool is_writable_archive(std::string_view name) {
    return iends_with(name, ".zip") || iends_with(name, ".7z");
}

std::uint64_t write_archive(const fs::path& target, const PackList& files, std::optional<FileTime> fixed_time,
                            const std::function<void(std::size_t)>& progress) {
    // A .zip holds local times.
    if (fixed_time) {
        use_utc();
    }
    ArchiveWriter writer(target);
    std::size_t done = 0;
    for (const auto& [path, file] : files) {
        writer.add(path, *file->open(), fixed_time ? fixed_time : modified_time(to_path(file->display())));
        progress(++done);
    }
    return writer.finish();
}

} // namespace maplint
