"""Makes what a page loads beside Python: its scripts, fonts and notices."""
