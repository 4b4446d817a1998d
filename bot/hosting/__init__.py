"""What keeps a running bot safe and its operator told: backups, health, alerts and restarts."""
