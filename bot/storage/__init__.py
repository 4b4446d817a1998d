"""Every line of SQL, and the records that it stores. Times are seconds since 1970."""
