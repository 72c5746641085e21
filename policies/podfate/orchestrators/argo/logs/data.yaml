# The executor writes to the user's log, after the command has ended.
epilogue:
  says: [" argo=true", '"argo":true']
