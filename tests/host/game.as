// A small fake of the game, with just enough of its API for a catch. Whatever a script does to the world is
// written to the record, one event to a line.

enum USE_TYPE { USE_OFF, USE_ON, USE_SET, USE_TOGGLE }
enum SOUND_CHANNEL { CHAN_AUTO, CHAN_WEAPON, CHAN_VOICE, CHAN_ITEM, CHAN_BODY, CHAN_STREAM, CHAN_STATIC }
const int SOLID_NOT = 0;
const int MOVETYPE_NONE = 0;
const float ATTN_NORM = 0.8f;
funcdef void ThinkFunction();

float atof( const string& in text ) { return parseFloat( text ); }
int atoi( const string& in text ) { return parseInt( text ); }

class Vector
{
	float x = 0, y = 0, z = 0;

	Vector() {}
	Vector( float x, float y, float z ) { this.x = x; this.y = y; this.z = z; }
	Vector opAdd( const Vector& in other ) const { return Vector( x + other.x, y + other.y, z + other.z ); }
	Vector opSub( const Vector& in other ) const { return Vector( x - other.x, y - other.y, z - other.z ); }
	float Length2D() const { return sqrt( x * x + y * y ); }
}

class entvars_t
{
	Vector origin, mins;
	string target, targetname;
	float health = 0, nextthink = 0;
	int spawnflags = 0, solid = 0, movetype = 0;
}

class CBaseEntity
{
	entvars_t pev;
	int index = 0;
	// From the origin, for a solid brush entity.
	Vector@ middle;

	int entindex() { return index; }
	int edict() { return index; }
	bool IsBSPModel() { return middle !is null; }
	Vector Center() { return middle is null ? pev.origin + Vector( 0, 0, 999 ) : pev.origin + middle; }
}

class CBasePlayer : CBaseEntity
{
	bool isAlive = true;
	bool isConnected = true;

	bool IsAlive() { return isAlive; }
	bool IsConnected() { return isConnected; }
}

class BaseEntity
{
	bool KeyValue( const string& in key, const string& in value ) { return false; }
}

class ScriptBaseEntity
{
	CBaseEntity self;
	BaseEntity BaseClass;
	ThinkFunction@ think;

	void SetThink( ThinkFunction@ handler ) { @think = handler; }
	bool KeyValue( const string& in key, const string& in value ) { return false; }
	void Spawn() {}
	void Use( CBaseEntity@ activator, CBaseEntity@ caller, USE_TYPE useType, float value ) {}
}

class Globals
{
	float time = 1;
	int maxClients = 4;
}

// One class stands for all the game's objects of functions.
class Services
{
	bool IsCustomEntity( const string& in classname ) { return HasRegistered( classname ); }
	void RegisterCustomEntity( const string& in type, const string& in classname ) { NoteRegistration( type, classname ); }
	void SetOrigin( CBaseEntity@ entity, const Vector& in origin ) { entity.pev.origin = origin; }
	void ServerPrint( const string& in text ) { Record( "print " + text.substr( 0, text.length() - 1 ) ); }
	void PrecacheSound( const string& in path ) { Record( "precache " + path ); }

	CBasePlayer@ FindPlayerByIndex( int index ) { return players[index]; }

	CBaseEntity@ FindEntityByTargetname( CBaseEntity@ after, const string& in name )
	{
		for( uint at = 0; at < entities.length(); ++at )
		{
			if( entities[at].pev.targetname == name )
				return entities[at];
		}
		return null;
	}

	void FireTargets( const string& in name, CBaseEntity@ activator, CBaseEntity@ caller, USE_TYPE type, float value = 0, float delay = 0 )
	{
		Record( "fire " + name + " for " + activator.entindex() + ( type == USE_TOGGLE && delay == 0 ? "" : " in another way" ) );
	}

	void RespawnPlayer( CBasePlayer@ player, bool movesLiving = true, bool revivesDead = false )
	{
		Record( "respawn " + player.entindex() );
		if( movesLiving )
			player.pev.origin = spawnPoint + Vector( 0, 0, 1 );
	}

	void PlaySound( int edict, SOUND_CHANNEL channel, const string& in path, float volume, float attenuation, int flags, int pitch, int listener )
	{
		Record( "sound " + path + " for " + listener + " at volume " + volume + " and pitch " + pitch );
	}
}

// These are properties, since a script may call them before any global object exists.
Services@ get_g_CustomEntityFuncs() { return Services(); }
Services@ get_g_EntityFuncs() { return Services(); }
Services@ get_g_PlayerFuncs() { return Services(); }
Services@ get_g_SoundSystem() { return Services(); }
Services@ get_g_EngineFuncs() { return Services(); }

Globals g_Engine;
array<CBasePlayer@> players( 5 );
array<CBaseEntity@> entities;
Vector spawnPoint( 0, 0, 1000 );
ScriptBaseEntity@ tested;

// What the tests call.

// The game takes its own fields before the script sees a key.
void Key( const string& in key, const string& in value )
{
	if( key == "target" )
		tested.self.pev.target = value;
	else if( key == "targetname" )
		tested.self.pev.targetname = value;
	else if( key == "health" )
		tested.self.pev.health = atof( value );
	else if( key == "spawnflags" )
		tested.self.pev.spawnflags = atoi( value );
	else if( !tested.KeyValue( key, value ) )
		Record( "unknown " + key );
}

// Puts a standing player's feet there.
CBasePlayer@ Put( int index, float x, float y, float z )
{
	if( players[index] is null )
		@players[index] = CBasePlayer();
	players[index].index = index;
	players[index].pev.mins.z = -36;
	players[index].pev.origin = Vector( x, y, z + 36 );
	return players[index];
}

CBaseEntity@ Add( const string& in name, float x, float y, float z )
{
	CBaseEntity entity;
	entity.pev.targetname = name;
	entity.pev.origin = Vector( x, y, z );
	entities.insertLast( entity );
	return entity;
}

void Send( USE_TYPE type )
{
	tested.Use( null, null, type, 0 );
}

// The server runs 128 frames a second, which a float holds exactly.
void Wait( float seconds )
{
	for( const float end = g_Engine.time + seconds; g_Engine.time < end; )
	{
		g_Engine.time += 1.0f / 128;
		if( tested.self.pev.nextthink > 0 && tested.self.pev.nextthink <= g_Engine.time )
		{
			tested.self.pev.nextthink = 0;
			tested.think();
		}
	}
}
