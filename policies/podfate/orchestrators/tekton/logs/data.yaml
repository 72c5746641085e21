errors:
  - cause: ResultTooLarge
    says: [termination message is above max allowed size, results size exceeds configured limit]
