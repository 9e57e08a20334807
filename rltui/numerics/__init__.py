"""What nobody learns from: exact solvers, tolerances, hashed dice and the compiler."""
