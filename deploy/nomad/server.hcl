server {
  enabled          = true
  bootstrap_expect = 1

  # Until Nomad notices that a node is dead, it may send channels there. A false alarm ends none.
  min_heartbeat_ttl = "5s"
  heartbeat_grace   = "5s"

  default_scheduler_config {
    # Emptiest node first, so that losing one moves as few players as possible.
    scheduler_algorithm = "spread"
  }
}
