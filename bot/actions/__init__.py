"""What someone can do or ask, one module a subject. Nothing here knows Discord.

An action takes the manager and an actor, and checks rights and limits itself, under the lock. Where
it takes a match's id, None means the match where the actor is standing.
"""
