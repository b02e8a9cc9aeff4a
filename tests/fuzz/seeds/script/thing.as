#include "../lib"
#if SERVER
const string NAME = 'thing';
#endif
namespace A::B {
enum Flags { SF_ON = 1 << 0, SF_NEXT, SF_LOUD = 0x4 | 8 }
array<string> Sounds = { "a.wav", """b.wav""" };
string GetName(string end = "") { return end.IsEmpty() ? NAME : NAME + end; }
mixin class Extra { bool More(const string& in k) { return k.ICompare("x") == 0; } }
class Thing : ScriptBaseEntity, Extra {
    Thing(int a) { this.m_size = Vector(1, -2.5f, 3 * (2 + 1)); }
    Vector m_size = g_vecZero; string m_sound("c.wav"); bool m_on = true;
    bool KeyValue(const string& in key, const string& in value) {
        if (key == "size") { g_Utility.StringToVector(m_size, value); return true; }
        else if ("sound" == key) m_sound = value;
        return More(key) || BaseClass.KeyValue(key, value);
    }
    void Spawn() {
        if (pev.SpawnFlagBitSet(SF_ON) || (self.pev.spawnflags & SF_LOUD) != 0) g_EntityFuncs.FireTargets(pev.target);
        g_SoundSystem.PrecacheSound(m_sound);
        for (uint i = 0; i < 2; ++i) g_Game.PrecacheGeneric("sound/" + Sounds[i]);
    }
}
void Add(string type, string name) { g_CustomEntityFuncs.RegisterCustomEntity(type, name); }
}
void MapInit() {
    A::B::Add("A::B::Thing", A::B::GetName("2"));
    g_ItemRegistry.RegisterWeapon(NAME, "m"); /* note */
    string path = "m/" + string(g_Engine.mapname); path += ".ent";
    g_EntityLoader.LoadFromFile(path);
}
