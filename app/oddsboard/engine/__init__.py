"""The core that knows no game. It imports only the standard library, and reads no clock, file or global dice."""
