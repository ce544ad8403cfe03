# One channel. The supervisor dispatches it once for each that it opens.
# See docs/operators/deploy.md.

variable "cpu_mhz" {
  description = "What a channel reserves. With one core's worth, a node takes a channel per core."
  type        = number
  default     = 2000
}

variable "memory_mb" {
  description = "What a channel reserves, and may use."
  type        = number
  default     = 768
}

job "ilha-channel" {
  type      = "batch"
  node_pool = "ilha"

  parameterized {
    payload       = "forbidden"
    meta_required = ["id", "zone", "seed"]
    meta_optional = ["capacity"]
  }

  meta {
    capacity = "1500"
  }

  constraint {
    attribute = "${meta.ilha_domain}"
    operator  = "is_set"
  }

  group "channel" {
    # Only the supervisor replaces a channel: a second process with the same id would share its row.
    restart {
      attempts = 0
      mode     = "fail"
    }

    reschedule {
      attempts  = 0
      unlimited = false
    }

    # A node that only lost sight of Nomad keeps its channels when it comes back.
    disconnect {
      lost_after = "24h"
      replace    = false
      reconcile  = "keep_original"
    }

    network {
      port "game" {}
    }

    task "channel" {
      driver       = "raw_exec"
      user         = "ilha"
      kill_signal  = "SIGTERM"
      kill_timeout = "60s"

      config {
        command = "/opt/ilha/ilha"
        args = [
          "channel",
          "--id", "${NOMAD_META_id}",
          "--zone", "${NOMAD_META_zone}",
          "--seed", "${NOMAD_META_seed}",
          "--capacity", "${NOMAD_META_capacity}",
          "--host", "127.0.0.1",
          "--channel-ports", "${NOMAD_PORT_game}-${NOMAD_PORT_game}",
          "--public-url", "wss://${meta.ilha_domain}/channel/{port}",
          "--portrait-host", "${NOMAD_IP_game}",
        ]
      }

      env {
        # The node's own Caddy.
        TRUSTED_PROXIES      = "127.0.0.1"
        DENO_DIR             = "${NOMAD_TASK_DIR}/deno"
        DENO_NO_UPDATE_CHECK = "1"
      }

      # DATABASE_URL, PANOPTICO_TOKEN and whatever else the job's variable holds.
      template {
        destination = "secrets/env"
        perms       = "0600"
        env         = true
        # A template that goes on watching kills its task when Nomad stays away.
        once = true
        data = <<-EOT
          {{ with nomadVar "nomad/jobs/ilha-channel" }}{{ range .Tuples }}
          {{ .K }}={{ .V | toJSON }}
          {{ end }}{{ end }}
        EOT
      }

      resources {
        cpu    = var.cpu_mhz
        memory = var.memory_mb
      }
    }
  }
}
