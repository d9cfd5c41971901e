module com.example {
  requires dev.variate.impl;
}
