# All that the supervisor's token allows. It can't submit a job, or read the job's secrets.

namespace "default" {
  capabilities = ["list-jobs", "read-job", "dispatch-job", "deregister-job"]
}

node {
  policy = "read"
}
