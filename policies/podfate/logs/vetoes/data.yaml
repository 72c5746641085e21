# Fragments, in lower case, that speak against a permanent cause.

# Anywhere above the error: an install or a fetch failed, so what is missing may be there next time.
earlier:
  - "curl: ("
  - "wget: "
  - failed to fetch
  - failed to download
  - failed to install
  - download failed
  - "fatal: unable to access"
  - no matching distribution
  - could not install packages
  - subprocess-exited-with-error
  - after connection broken by
  - unable to locate package
  - unable to access index
  - is not available for
  - had non-zero exit status
  - npm error
  - npm err!
  - could not resolve dependencies
  - condahttperror
  - couldn't find module or a distribution
  - bailing out the installation
  - could not fetch specs
  - could not find a valid gem
  - could not be downloaded
  - could not resolve host
  - no space left

# In the error: it is about a data file, or about code that was written or fetched at run time.
error:
  - .json'
  - transformers_modules
  - datasets_modules
  - torch_extensions
  - torchinductor
  - /.triton/
  - /.cache/
  - /tmp/

# Around the error: the name or the text came from data, or a download saved an error page.
context:
  - pickle
  - torch/serialization
  - <!doctype
  - <html
  - <?xml
  - "404: not found"
  - null bytes

# In the log of a package manager that finds no such package, which it also says when its index is down.
absent_package:
  - no matching distribution
  - could not find a version that satisfies
  - unable to locate package
  - has no installation candidate
  - unable to select packages
  - there is no package called
  - is not available
