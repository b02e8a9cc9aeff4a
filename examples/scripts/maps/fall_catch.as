// A stand-in that only registers the class. For a real map, `maplint sync --install-script` writes a script.
class StandIn : ScriptBaseEntity {}

void MapInit()
{
	g_CustomEntityFuncs.RegisterCustomEntity( "StandIn", "trigger_fall_catch" );
}
