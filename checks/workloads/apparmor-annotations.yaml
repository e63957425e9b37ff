title: AppArmor annotations are deprecated
why: >-
  The `appArmorProfile` field replaced the annotations in 1.30. They still work, but a later release
  is to ignore them, and the container would then run without its profile.
looks_at: >-
  Pod templates, live or in a Helm release, for an AppArmor annotation with no equal field. Live Pods
  are left out, because the API server copies between the two forms there.
references:
  - https://kubernetes.io/docs/tutorials/security/apparmor/
  - https://github.com/kubernetes/kubernetes/pull/123435
cases:
  - name: workload
    reads: pod-spec
    timeline:
      - {release: '1.30', effect: deprecated}
    match: >-
      object.kind == 'Pod' && origin == 'live' || !mentions([?podMeta.?annotations], 'apparmor') ? []
      : cel.bind(notes, podMeta.?annotations.orValue({}), cel.bind(annotated,
        containers.filter(c, 'container.apparmor.security.beta.kubernetes.io/' + c.?name.orValue('') in notes)
          .map(c, {'name': c.name,
            'profile': string(notes['container.apparmor.security.beta.kubernetes.io/' + c.name]),
            'field': c.?securityContext.?appArmorProfile.orValue(podSpec.?securityContext.?appArmorProfile.orValue({}))})
          .filter(c, c.profile != '' && c.profile != cel.bind(kind, c.field.?type.orValue(''),
            kind == 'Localhost' ? 'localhost/' + c.field.?localhostProfile.orValue('')
            : kind == 'Unconfined' ? 'unconfined' : kind == 'RuntimeDefault' ? 'runtime/default' : '')),
        annotated.map(c, c.profile).distinct().map(profile,
          {'profile': profile, 'containers': annotated.filter(c, c.profile == profile).map(c, c.name)})))
    subject: '{{ item.profile }}'
    message: >-
      only an annotation gives {{ size(item.containers) == 1 ? 'container' : 'containers' }}
      {{ item.containers }} the AppArmor profile `{{ item.profile }}`
    fix: >-
      {{ cluster.oldestKubelet < 30 ? 'Once every node runs 1.30, set' : 'Set' }}
      {{ size(item.containers) == 1 ? "that container's" : "each container's" }}
      `securityContext.appArmorProfile` to `{{ item.profile.startsWith('localhost/')
      ? '{type: Localhost, localhostProfile: ' + item.profile.substring(10) + '}'
      : item.profile == 'unconfined' ? '{type: Unconfined}' : '{type: RuntimeDefault}' }}`,
      then delete the annotation.
    advice: >-
      Once every node runs 1.30, name the profile in `securityContext.appArmorProfile`, then delete
      the annotation.
    edit:
      since: '1.30'
      manual: >-
        {{ item.profile.matches('^(unconfined|runtime/default|localhost/.+)$') ? ''
        : 'the annotation names no valid profile' }}
      steps:
        - at: [$pod, spec, containers|initContainers, '*', securityContext, appArmorProfile]
          if: each.?name.orValue('') in item.containers
          add: >-
            item.profile.startsWith('localhost/') ? {'type': 'Localhost', 'localhostProfile': item.profile.substring(10)}
            : {'type': item.profile == 'unconfined' ? 'Unconfined' : 'RuntimeDefault'}
        - at: [$pod, metadata, annotations, '*']
          if: key in item.containers.map(name, 'container.apparmor.security.beta.kubernetes.io/' + name)
          remove: true

examples:
  - name: an annotation that the pod's field does not cover
    from: '1.33'
    objects:
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: agent, namespace: ops}
        spec:
          template:
            metadata:
              annotations: &notes
                container.apparmor.security.beta.kubernetes.io/agent: localhost/strict
                container.apparmor.security.beta.kubernetes.io/setup: runtime/default
            spec:
              securityContext: {appArmorProfile: {type: RuntimeDefault}}
              initContainers: [{name: setup}]
              containers: [{name: agent}]
    expect:
      - {case: workload, severity: warning, release: '1.30', message: container agent, fix: 'localhostProfile: strict'}

  - name: a live Pod, and a template with both forms
    from: '1.33'
    objects:
      - apiVersion: v1
        kind: Pod
        metadata: {name: web, namespace: shop, annotations: *notes}
        spec: {containers: [{name: agent}]}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web, namespace: shop}
        spec:
          template:
            metadata: {annotations: *notes}
            spec:
              containers:
                - {name: agent, securityContext: {appArmorProfile: {type: Localhost, localhostProfile: strict}}}
    expect: []

  - name: containers with the same profile are one finding
    from: '1.33'
    objects:
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: network, namespace: kube-system}
        spec:
          template:
            metadata:
              annotations:
                container.apparmor.security.beta.kubernetes.io/agent: unconfined
                container.apparmor.security.beta.kubernetes.io/mount: unconfined
            spec: {containers: [{name: agent}, {name: mount}, {image: unnamed}]}
    expect:
      - {case: workload, severity: warning, message: containers agent and mount, fix: Unconfined}

  - name: the annotation becomes a field
    from: '1.30'
    files:
      app.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata:
              labels: {app: web}
              annotations:
                container.apparmor.security.beta.kubernetes.io/app: runtime/default
            spec:
              containers:
                - name: app
                  image: web:1
    fixed:
      app.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
                - name: app
                  image: web:1
                  securityContext:
                    appArmorProfile:
                      type: RuntimeDefault
    expect:
      - {case: workload, severity: warning}
