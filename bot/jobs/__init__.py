"""What happens unasked: delivery, reminders, deadlines and computers' turns."""
