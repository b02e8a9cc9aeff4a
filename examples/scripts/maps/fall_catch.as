// A stand-in that only registers the class. The real script is at github.com/ej-mentol/trigger_fall_catch.
class StandIn : ScriptBaseEntity {}

void MapInit()
{
	g_CustomEntityFuncs.RegisterCustomEntity( "StandIn", "trigger_fall_catch" );
}
