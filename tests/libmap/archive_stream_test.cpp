#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST_F(MapTest, AnArchiveThatCannotBeReadGetsItsLikelyCause) {
    put_map({});
    ASSERT_EQ(shell("7z a whole.zip maps && head -c 400 whole.zip > cut.zip && 7z a -pa secret.zip maps && "
                    "7z a -mm=Deflate64 wide.zip maps && 7z a -pa -mhe secret.7z maps && "
                    "7z a -m0=PPMd whole.7z maps && head -c 200 whole.7z > cut.7z")
                  .status,
              0);
    put("last.zip", contents("whole.zip").substr(400, 400));
    const auto rar_4 = [](int flags) {
        return Packer().text("Rar!\x1A\x07", 7).i16(0).put('\x73').i16(flags).i16(13).zeros(40).bytes;
    };
    const auto rar_5 = [](char type, char flags) {
        return Packer()
            .text("Rar!\x1A\x07\x01", 8)
            .i32(0)
            .put('\3')
            .put(type)
            .put('\0')
            .put(flags)
            .zeros(40)
            .bytes;
    };
    put("secret.rar", rar_4(0x80));
    put("part.rar", rar_4(0x01));
    put("solid.rar", rar_4(0x08));
    put("other.rar", rar_4(0));
    put("secret5.rar", rar_5(4, 0));
    put("part5.rar", rar_5(1, 1));
    for (const auto& [name, cause] : Keys{{"cut.zip", "cut short"},
                                          {"last.zip", "split archive"},
                                          {"secret.zip", "password"},
                                          {"wide.zip", "Deflate64"},
                                          {"secret.7z", "password"},
                                          {"cut.7z", "PPMd"},
                                          {"secret.rar", "password"},
                                          {"part.rar", "split archive"},
                                          {"solid.rar", "solid"},
                                          {"other.rar", "4 MB window"},
                                          {"secret5.rar", "password"},
                                          {"part5.rar", "split archive"}}) {
        const Ran ran = run({"check", name});
        EXPECT_EQ(ran.status, 2) << name;
        EXPECT_THAT(ran.err, AllOf(HasSubstr(cause), HasSubstr("unpack it and check the folder")));
    }
}

} // namespace
} // namespace maplint::test
