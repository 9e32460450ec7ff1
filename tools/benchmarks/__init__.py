"""The measurements that the manual reports."""
