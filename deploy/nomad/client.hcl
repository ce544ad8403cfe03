# For a node that runs channels. Its `servers` and its `meta.ilha_domain` go in a file of its own.

client {
  enabled = true

  # A pool of their own, for Caddy publishes whatever listens on loopback in this range.
  node_pool        = "ilha"
  min_dynamic_port = 8002
  max_dynamic_port = 8051

  # Portraits listen on this interface's address.
  network_interface = "{{ GetPrivateInterfaces | limit 1 | attr \"name\" }}"

  # A channel may take this long to move its players and save.
  max_kill_timeout = "60s"

  # A client that restarts asks for its channels' secrets again, and would kill them on giving up.
  template {
    nomad_retry {
      attempts = 0 # For ever.
    }
  }

  options = {
    "fingerprint.denylist" = "env_aws,env_gce,env_azure,env_digitalocean,consul,vault"
    "driver.allowlist"     = "raw_exec"
  }
}

plugin "raw_exec" {
  config {
    enabled = true
  }
}
