void Load(string name) { g_Game.PrecacheModel("sprites/" + name + ".spr"); }
void MapInit() { string unused = "models/old.mdl"; g_CustomEntityFuncs.RegisterCustomEntity("Catch", "trigger_fall_catch"); }
