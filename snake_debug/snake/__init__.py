"""The problem Snake: its game and its inputs. Nothing here runs a program."""
