#include "libscript/compiler/key_values.h"

#include "libscript/compiler/game_api.h"

#include <algorithm>

namespace maplint::script {
namespace {

class KeyValueReader {
public:
    explicit KeyValueReader(const Source& source)
        : source_(source), text_(source.text()), at_(bom_size(text_)) {}

    std::vector<KeyValue> read_block(int depth) {
        constexpr int deepest = 16;
        if (depth > deepest) {
            fail("its blocks are nested too deeply");
        }
        std::vector<KeyValue> block;
        while (skip_blanks() && text_[at_] != '}') {
            KeyValue& entry = block.emplace_back(KeyValue{read_word()});
            if (skip_blanks() && text_[at_] == '{') {
                ++at_;
                entry.block = read_block(depth + 1);
            } else {
                entry.value = read_word();
            }
        }
        if ((at_ == text_.size()) != (depth == 0)) {
            fail(depth == 0 ? "it has a } too many" : "it is cut short");
        }
        ++at_;
        return block;
    }

private:
    /// False at the end of the text.
    bool skip_blanks() {
        while (at_ < text_.size() && is_blank(text_[at_])) {
            ++at_;
        }
        return at_ < text_.size();
    }

    std::string_view read_word() {
        if (at_ == text_.size() || text_[at_] == '{' || text_[at_] == '}') {
            fail(at_ == text_.size() ? "it is cut short" : "a key or value is absent");
        }
        const bool is_quoted = text_[at_] == '"';
        const std::size_t start = at_ += is_quoted ? 1 : 0;
        while (at_ < text_.size() && !(is_quoted ? text_[at_] == '"' : is_blank(text_[at_]))) {
            at_ = std::min(at_ + (is_quoted && text_[at_] == '\\' ? 2 : 1), text_.size());
        }
        if (is_quoted && at_ == text_.size()) {
            fail("it is cut short");
        }
        const std::string_view word = text_.substr(start, at_ - start);
        at_ += is_quoted ? 1 : 0;
        return word;
    }

    [[noreturn]] void fail(std::string_view reason) const {
        refuse_api(file_and_line(source_.at(at_)), reason);
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_;
};

} // namespace

const KeyValue* KeyValue::find(std::string_view wanted) const {
    const auto found = std::ranges::find(block, wanted, &KeyValue::key);
    return found != block.end() ? &*found : nullptr;
}

KeyValue read_key_values(const Source& source) {
    return {.block = KeyValueReader(source).read_block(0)};
}

} // namespace maplint::script
