sound/old/HUM.wav
sound/absent.wav
""
