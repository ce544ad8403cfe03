server {
  enabled          = true
  bootstrap_expect = 1

  default_scheduler_config {
    # Emptiest node first, so that losing one moves as few players as possible.
    scheduler_algorithm = "spread"
  }
}
