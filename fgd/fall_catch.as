// trigger_fall_catch for Sven Co-op: catches players who fall below a line.
//
// The entity is ej-mentol's design. This script is maplint's own, under the MIT licence, and has not run in the
// game. It has no MapInit, so it loads beside any other script. `maplint sync --install-script` writes it, and
// never replaces a copy that you have edited.
namespace MaplintFallCatch
{
const int SF_RESPAWN_PLAYER = 1;
const int SF_DEBUG_LOG = 2;

const float USUAL_SCAN_TIME = 0.1f;
const float SHORTEST_SCAN_TIME = 0.01f;
const float FULL_VOLUME = 10;
const int USUAL_PITCH = 100;
const int HIGHEST_PITCH = 255;

class FallCatch : ScriptBaseEntity
{
	private bool m_isOn = true;
	private string m_target;
	private string m_watch;
	private string m_sound;
	private float m_offset = -8;
	private float m_radius = 0;
	private float m_cooldown = 0.5f;
	private float m_scanTime = USUAL_SCAN_TIME;
	private int m_pitch = USUAL_PITCH;
	// By the player's index: until when they are left alone.
	private array<float> m_restEnds;

	bool KeyValue( const string& in key, const string& in value )
	{
		if( key == "initial_state" )
			m_isOn = atoi( value ) != 0;
		else if( key == "watch" )
			m_watch = value;
		else if( key == "sound" )
			m_sound = value;
		else if( key == "offset" )
			m_offset = atof( value );
		else if( key == "radius" )
			m_radius = atof( value );
		else if( key == "cooldown" )
			m_cooldown = atof( value );
		else if( key == "scantime" )
			m_scanTime = atof( value );
		else if( key == "pitch" )
			m_pitch = atoi( value );
		else
			return BaseClass.KeyValue( key, value );
		return true;
	}

	void Precache()
	{
		if( m_sound != "" )
			g_SoundSystem.PrecacheSound( m_sound );
	}

	void Spawn()
	{
		if( m_scanTime < SHORTEST_SCAN_TIME )
			m_scanTime = USUAL_SCAN_TIME;
		if( m_pitch < 1 )
			m_pitch = USUAL_PITCH;
		if( m_pitch > HIGHEST_PITCH )
			m_pitch = HIGHEST_PITCH;
		m_target = string( self.pev.target );
		m_restEnds.resize( g_Engine.maxClients + 1 );

		Precache();
		self.pev.solid = SOLID_NOT;
		self.pev.movetype = MOVETYPE_NONE;
		g_EntityFuncs.SetOrigin( self, self.pev.origin );
		SetThink( ThinkFunction( this.Scan ) );
		self.pev.nextthink = g_Engine.time + m_scanTime;
	}

	void Use( CBaseEntity@ activator, CBaseEntity@ caller, USE_TYPE useType, float value )
	{
		if( useType == USE_ON || useType == USE_OFF )
			m_isOn = useType == USE_ON;
		else
			m_isOn = !m_isOn;
		Log( m_isOn ? "is on" : "is off" );
	}

	void Scan()
	{
		self.pev.nextthink = g_Engine.time + m_scanTime;
		Vector reference;
		if( !m_isOn || !FindReference( reference ) )
			return;

		for( int index = 1; index <= g_Engine.maxClients; ++index )
		{
			CBasePlayer@ player = g_PlayerFuncs.FindPlayerByIndex( index );
			if( player is null || !player.IsConnected() || !player.IsAlive() )
				continue;
			if( g_Engine.time >= m_restEnds[index] && HasFallen( player, reference ) )
			{
				m_restEnds[index] = g_Engine.time + m_cooldown;
				Catch( player );
			}
		}
	}

	// The watched entity is looked up each time, since it may come or go while the map runs.
	private bool FindReference( Vector& out reference )
	{
		if( m_watch == "" )
		{
			reference = self.pev.origin;
			return true;
		}
		CBaseEntity@ watched = g_EntityFuncs.FindEntityByTargetname( null, m_watch );
		if( watched is null )
		{
			Log( "finds nothing named " + m_watch );
			return false;
		}
		reference = watched.IsBSPModel() ? watched.Center() : watched.pev.origin;
		return true;
	}

	private bool HasFallen( CBasePlayer@ player, const Vector& in reference )
	{
		const float feet = player.pev.origin.z + player.pev.mins.z;
		const bool isNear = m_radius <= 0 || ( player.pev.origin - reference ).Length2D() <= m_radius;
		return isNear && feet < reference.z + m_offset;
	}

	private void Catch( CBasePlayer@ player )
	{
		Log( "catches player " + player.entindex() + " at z " + player.pev.origin.z );
		if( m_target != "" )
			g_EntityFuncs.FireTargets( m_target, player, self, USE_TOGGLE );
		if( ( self.pev.spawnflags & SF_RESPAWN_PLAYER ) != 0 )
			g_PlayerFuncs.RespawnPlayer( player, true, false );
		// The last argument sends the sound to this player alone.
		if( m_sound != "" )
			g_SoundSystem.PlaySound( player.edict(), CHAN_AUTO, m_sound, Volume(), ATTN_NORM, 0, m_pitch, player.entindex() );
	}

	private float Volume()
	{
		const float level = self.pev.health;
		return level <= 0 || level > FULL_VOLUME ? 1.0f : level / FULL_VOLUME;
	}

	private void Log( const string& in text )
	{
		if( ( self.pev.spawnflags & SF_DEBUG_LOG ) != 0 )
			g_EngineFuncs.ServerPrint( "[fall_catch] " + string( self.pev.targetname ) + " " + text + "\n" );
	}
}

// This runs before any global string has its value, so it must use none.
bool Register()
{
	// Another script of the map may bring the class too.
	if( !g_CustomEntityFuncs.IsCustomEntity( "trigger_fall_catch" ) )
		g_CustomEntityFuncs.RegisterCustomEntity( "MaplintFallCatch::FallCatch", "trigger_fall_catch" );
	return true;
}

// The game works out this value as it loads the script, before any entity of the map exists.
const bool IS_REGISTERED = Register();
}
