#include "libmap/base/staged_file.h"

#include "libmap/base/vanishing_file.h"

#include <fmt/core.h>

#include <random>
#include <utility>

namespace maplint {

StagedFile::StagedFile(const fs::path& target) : name_(to_utf8(target)) {
    std::error_code failure;
    // Renaming onto a link would replace the link, not the file that it stands for.
    target_ = real_path(target);
    if (fs::exists(target_, failure) && !fs::is_regular_file(target_, failure)) {
        fail("it is not an ordinary file");
    }
    if (fs::exists(target_, failure) && !may_write(target_)) {
        fail("it is read-only");
    }
    temporary_ = target_.parent_path() / fmt::format(".maplint-{:08x}.tmp", std::random_device{}());
    file_ = open_vanishing_file(temporary_);
    if (file_ == nullptr) {
        fail(last_system_error());
    }
}

StagedFile::~StagedFile() {
    if (file_ != nullptr) {
        static_cast<void>(std::fclose(file_));
    }
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void StagedFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
        fail(last_system_error());
    }
}

void StagedFile::flush() {
    if (std::fflush(file_) != 0 || !write_through(file_)) {
        fail(last_system_error());
    }
}

bool StagedFile::matches_target() {
    std::error_code failure;
    if (!fs::exists(target_, failure)) {
        return false;
    }
    const auto old = open_file(target_, name_);
    std::rewind(file_); // NOLINT(bugprone-unsafe-functions): a failure shows as a difference
    std::string block(std::size_t{64} * 1024, '\0');
    std::int64_t offset = 0;
    while (std::feof(file_) == 0 && std::ferror(file_) == 0) {
        const std::size_t size = std::fread(block.data(), 1, block.size(), file_);
        const auto count = static_cast<std::int64_t>(size);
        if (!old->holds(offset, count) ||
            old->read(offset, count, "") != std::string_view(block.data(), size)) {
            return false;
        }
        offset += count;
    }
    return std::ferror(file_) == 0 && static_cast<std::uint64_t>(offset) == old->size();
}

bool StagedFile::commit() {
    flush();
    if (matches_target()) {
        return false;
    }
    if (!keep_vanishing_file(file_, temporary_, target_) || std::fclose(std::exchange(file_, nullptr)) != 0) {
        fail(last_system_error());
    }
    if (const std::optional<std::string> cause = replace_file(temporary_, target_)) {
        fail(*cause);
    }
    return true;
}

void StagedFile::fail(const std::string& reason) const {
    throw FileError(name_, "cannot be written: " + reason);
}

bool write_file(const fs::path& target, std::string_view content) {
    StagedFile file(target);
    file.write(content);
    return file.commit();
}

} // namespace maplint
